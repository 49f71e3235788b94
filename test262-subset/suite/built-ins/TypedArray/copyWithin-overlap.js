/*---
description: copyWithin handles overlap in both directions, inside its own window
features: [TypedArray]
---*/
const whole = Int16Array.of(0, 1, 2, 3, 4, 5);
whole.subarray(1, 5).copyWithin(1, 0);
assert.compareArray(whole, [0, 1, 1, 2, 3, 5]);
assert.compareArray(whole.copyWithin(0, -4, -1), [1, 2, 3, 2, 3, 5]);
