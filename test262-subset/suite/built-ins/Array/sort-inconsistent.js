/*---
esid: sec-array.prototype.sort
description: An inconsistent comparator still leaves a permutation
---*/

const numbers = Array.from({ length: 500 }, (_, i) => i);
let seed = 1;
const shuffled = numbers.slice().sort(() => ((seed = (seed * 75) % 65537) % 3) - 1);
assert.compareArray(shuffled.sort((a, b) => a - b), numbers);
