/*---
esid: sec-array.prototype.tospliced
description: An element that is replaced is never read
features: [change-array-by-copy]
---*/

const list = { length: 3, 0: 'a', get 1() { throw new Test262Error(); }, 2: 'c' };
assert.compareArray([].with.call(list, -2, 'b'), ['a', 'b', 'c']);
assert.compareArray([].toSpliced.call(list, 1, 1, 'x', 'y'), ['a', 'x', 'y', 'c']);
