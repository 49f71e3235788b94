/*---
esid: sec-set.prototype.issupersetof
description: An early answer closes the argument's iterator
features: [set-methods]
---*/

let closed = 0;
const other = { size: 1, has() {}, keys: () => Object.assign([1].values(), { return: () => ({ count: closed++ }) }) };
assert(new Set([1, 2]).isSupersetOf(other));
assert.sameValue(closed, 0);
assert(!new Set([2, 3]).isSupersetOf(other));
assert(!new Set([1, 2]).isDisjointFrom(other));
assert.sameValue(closed, 2);
