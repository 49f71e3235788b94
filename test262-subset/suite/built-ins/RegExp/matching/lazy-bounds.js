/*---
esid: sec-runtime-semantics-repeatmatcher-abstract-operation
description: A lazy quantifier keeps both its minimum and its maximum
---*/

assert.sameValue(/x{2,4}?/.exec('xxxxx')[0], 'xx');
assert.sameValue(/x{2,3}?y/.exec('xxxxxy').index, 2);
assert.sameValue(/<.+?>/.exec('<>a>b>')[0], '<>a>');
assert.sameValue(/a.*?cd/.exec('acc\ncd'), null);
