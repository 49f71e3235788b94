/*---
esid: sec-stringindexof
description: A search is by code unit, so it finds half of a pair
---*/

assert.sameValue('a\u{1f98f}'.indexOf('\udd8f'), 2);
assert.sameValue('a\u{1f98f}'.lastIndexOf('\ud83e'), 1);
assert.sameValue('\u0161'.indexOf('a'), -1);
