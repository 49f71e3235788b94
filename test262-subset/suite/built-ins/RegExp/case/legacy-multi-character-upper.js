/*---
esid: sec-runtime-semantics-canonicalize-ch
description: A character whose upper case is several characters equals only itself
---*/

assert.sameValue(/\xdf/i.test('SS\u1e9e'), false);
assert.sameValue(/\u1f80/i.test('\u1f88'), false);
assert.sameValue(/\u1f80/iu.test('\u1f88'), true);
assert.sameValue(/\xdf/iu.test('\u1e9e'), true);
