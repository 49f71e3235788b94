/*---
description: Object.values gives integers, fractions and references unchanged
---*/

const inner = {};
const values = Object.values({ i: -2147483648, d: 0.5, z: -0, o: inner, u: undefined, [Symbol()]: 1 });
assert.compareArray(values, [-2147483648, 0.5, -0, inner, undefined]);
assert.sameValue(4 in values, true);
