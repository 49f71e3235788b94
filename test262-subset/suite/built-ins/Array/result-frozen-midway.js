/*---
esid: sec-array.prototype.map
description: A species result that gets frozen refuses further elements
features: [Symbol.species]
---*/

const result = [];
const source = Object.assign([1, 2], { constructor: { [Symbol.species]: function () { return result; } } });
assert.throws(TypeError, () => source.map((value) => { if (value === 2) Object.freeze(result); return value; }));
assert.compareArray(result, [1]);
