/*---
esid: sec-array.prototype.values
description: Keys, values and entries all visit holes
features: [Array.prototype.values, Symbol.iterator]
---*/

assert.sameValue([][Symbol.iterator], [].values);
assert.compareArray([...[, 'b'].keys()], [0, 1]);
assert.compareArray([...[, 'b'].values()], [undefined, 'b']);
assert.compareArray([...[, 'b'].entries()].flat(), [0, undefined, 1, 'b']);
