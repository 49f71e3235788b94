/*---
esid: sec-compileatom
description: The s flag changes the dot and nothing else
features: [regexp-dotall]
---*/

assert.sameValue(/a.b/.test('a\u2028b'), false);
assert.sameValue(/a.b/s.test('a\u2028b'), true);
assert.sameValue(/a.b/.test('a\x85b'), true);
assert.sameValue(/^b/s.test('a\nb'), false);
