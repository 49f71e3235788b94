/*---
esid: sec-set-iterable
description: The constructor fetches add once, and closes the iterator if it throws
features: [Set]
---*/

let reads = 0;
let closed = false;
class Picky extends Set {
  get add() { reads++; return (value) => { if (value === 2) throw new Test262Error(); }; }
}
assert.throws(Test262Error, () => new Picky(Object.assign([1, 2].values(), { return() { closed = true; } })));
assert.compareArray([reads, closed], [1, true]);
