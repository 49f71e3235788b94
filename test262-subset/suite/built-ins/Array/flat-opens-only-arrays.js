/*---
esid: sec-array.prototype.flat
description: Flat opens a proxy for an array but no array-like
features: [Array.prototype.flat, Proxy, Symbol.isConcatSpreadable]
---*/

const like = { length: 1, 0: 'x', [Symbol.isConcatSpreadable]: true };
assert.compareArray([new Proxy([1], {}), like].flat(), [1, like]);
