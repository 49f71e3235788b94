/*---
esid: sec-runtime-semantics-repeatmatcher-abstract-operation
description: A greedy run gives characters back, but never below its minimum
includes: [compareArray.js]
---*/

assert.compareArray(/(\d{2,})(\d\d)/.exec('12345'), ['12345', '123', '45']);
assert.sameValue(/\d{2,}\d\d/.test('123'), false);
assert.sameValue(/\w+\B/.exec('word')[0], 'wor');
