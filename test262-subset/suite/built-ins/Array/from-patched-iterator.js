/*---
esid: sec-array.from
description: From honours a replaced next method of array iterators
features: [Symbol.iterator]
---*/

const prototype = Object.getPrototypeOf([].values());
const next = prototype.next;
prototype.next = () => ({ done: true });
const result = Array.from([1, 2]);
prototype.next = next;
assert.sameValue(result.length, 0);
