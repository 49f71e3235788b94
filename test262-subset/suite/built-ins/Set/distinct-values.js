/*---
esid: sec-set.prototype.add
description: A set keeps the first of equal values, and tells the falsy ones apart
features: [Set]
---*/

assert.compareArray([...new Set([-0, 0, '', null, undefined, false, NaN, NaN, null])], [0, '', null, undefined, false, NaN]);
assert.sameValue(new Set([{}, {}, Symbol('s'), Symbol('s')]).size, 4);
