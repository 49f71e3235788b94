/*---
description: An explicit undefined is an initial value
features: [TypedArray]
---*/
assert.throws(TypeError, () => new Int8Array(0).reduce(Math.max));
assert.sameValue(new Int8Array(0).reduce(Math.max, undefined), undefined);
assert.sameValue(Int8Array.of(1, 2, 3).reduceRight((text, value) => `${text}${value}`), '321');
