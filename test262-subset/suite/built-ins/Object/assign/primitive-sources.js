/*---
description: Object.assign skips nullish sources and spreads a string
---*/

const copy = Object.assign({}, null, 'hi', undefined, 5, true);
assert.compareArray(Object.entries(copy).flat(), ['0', 'h', '1', 'i']);
assert.throws(TypeError, () => Object.assign(null, {}));
