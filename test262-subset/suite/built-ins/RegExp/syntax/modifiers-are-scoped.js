/*---
esid: sec-compileatom
description: A modifier holds inside its group only, and can be undone
features: [regexp-modifiers]
---*/

assert.sameValue(/(?i:a(?-i:b)c)d/.test('AbCd'), true);
assert.sameValue(/(?i:a(?-i:b)c)d/.test('ABCd'), false);
assert.sameValue(/(?i:a(?-i:b)c)d/.test('AbCD'), false);
assert.sameValue(/(?s-m:.$)/m.exec('a\n').index, 1);
