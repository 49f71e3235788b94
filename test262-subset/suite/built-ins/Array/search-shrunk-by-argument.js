/*---
esid: sec-array.prototype.includes
description: Elements cut off while the start is converted read as undefined
features: [Array.prototype.includes]
---*/

const shrinking = (array) => ({ valueOf() { array.length = 0; return 0; } });
const [a, b] = [[1, 2], [1, 2]];
assert(a.includes(undefined, shrinking(a)));
assert.sameValue(b.indexOf(2, shrinking(b)), -1);
assert(![].includes(0, Symbol()), 'an empty array converts nothing');
