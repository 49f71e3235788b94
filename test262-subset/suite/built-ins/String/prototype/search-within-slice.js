/*---
esid: sec-string.prototype.indexof
description: Searching a piece of a long string finds nothing outside the piece
features: [String.prototype.includes, String.prototype.endsWith]
---*/

const piece = ('<' + 'ab'.repeat(200) + '>').slice(1, -1);
assert.sameValue(piece.indexOf('b', 2), 3);
assert.sameValue(piece.includes('b>'), false);
assert.sameValue(piece.startsWith('b>', 399), false);
assert.sameValue(piece.endsWith('<a', 1), false);
assert.sameValue(piece.split('b').length, 201);
