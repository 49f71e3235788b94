/*---
esid: sec-compileassertion
description: Exactly four characters end a line, and CR LF holds an empty one
includes: [compareArray.js]
---*/

assert.compareArray('a\rb\u2028c\u2029d\ne\x85f'.match(/^./gm), ['a', 'b', 'c', 'd', 'e']);
assert.sameValue(/^$/m.exec('a\r\nb').index, 2);
assert.sameValue(/a$/.test('a\n'), false);
