/*---
esid: sec-array.prototype.concat
description: A symbol added to Object.prototype after plain use is honoured
features: [Symbol.isConcatSpreadable]
---*/

const [a, b] = [[1], [2]];
assert.compareArray(a.concat(b), [1, 2]);
Object.prototype[Symbol.isConcatSpreadable] = false;
assert.compareArray(a.concat(b), [a, b]);
