/*---
description: An inner iterator with no throw method is closed, and a TypeError follows
features: [generators, Symbol.iterator]
---*/
let closed = false;
const inner = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => ((closed = true), {}) }) };
const iterator = (function* () { yield* inner; })();
iterator.next();
assert.throws(TypeError, () => iterator.throw(new RangeError()));
assert(closed);
