/*---
description: Delegation hands on the inner result object untouched
features: [generators, Symbol.iterator]
---*/
const result = { get value() { throw new Test262Error('read'); } };
const iterator = (function* () { yield* { [Symbol.iterator]: () => ({ next: () => result }) }; })();
assert.sameValue(iterator.next(), result);
