/*---
description: f16round does not round through a float
features: [Float16Array]
---*/
assert.sameValue(Math.f16round(1 + 2 ** -11), 1);
assert.sameValue(Math.f16round(1 + 2 ** -11 + 2 ** -40), 1 + 2 ** -10);
assert.sameValue(Math.f16round(65519.999999), 65504);
assert.sameValue(Math.f16round(65520), Infinity);
assert.sameValue(Math.f16round(-1e-300), -0);
