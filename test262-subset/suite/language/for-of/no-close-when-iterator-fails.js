/*---
description: An iterator that throws is not closed
features: [for-of, Symbol.iterator]
---*/
let closed = false;
const failing = (next) => ({ [Symbol.iterator]: () => ({ next, return: () => (closed = true) }) });
assert.throws(RangeError, () => { for (const _ of failing(() => ({ get value() { throw new RangeError(); } }))); });
assert.throws(TypeError, () => { for (const _ of failing(() => 1)); });
assert.sameValue(closed, false);
