/*---
description: Methods use the true length, not a property
features: [TypedArray]
---*/
const array = Object.defineProperty(Int8Array.of(1, 2, 3), 'length', { value: 1 });
assert.sameValue(array.join(), '1,2,3');
assert.sameValue(array.reduce((a, b) => a + b), 6);
assert.sameValue(array.findLast(Boolean), 3);
assert.sameValue(array.some((value) => value === 3), true);
assert.compareArray([...array], [1, 2, 3]);
