/*---
description: Spreading an array honours a patched next method
features: [Symbol.iterator]
---*/
const prototype = Object.getPrototypeOf([].values());
const next = prototype.next;
prototype.next = () => ({ done: true });
const copy = [...[1, 2, 3]];
prototype.next = next;
assert.sameValue(copy.length, 0);
