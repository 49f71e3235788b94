/*---
description: Only array indices are sorted, and they come as strings
features: [for-in-order]
---*/

const object = { 4294967295: 0, b: 0, 4294967294: 0, '01': 0, '-1': 0, 2: 0 };
assert.compareArray(Object.keys(object), ['2', '4294967294', '4294967295', 'b', '01', '-1']);
