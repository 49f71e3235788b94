/*---
esid: sec-wordcharacters
description: Under iu the long s and the Kelvin sign are word characters
---*/

assert.sameValue(/^\w\w$/iu.test('\u017f\u212a'), true);
assert.sameValue(/\W/iu.test('sSkK\u017f'), false);
assert.sameValue(/a\b/iu.test('a\u212a'), false);
assert.sameValue(/a\b/u.test('a\u212a'), true);
