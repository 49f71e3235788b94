/*---
description: yield* passes the inner result object on untouched, and a loop still unpacks it
features: [generators]
---*/

const inner = { value: 'v', done: 0 };
function* outer() {
  yield* { [Symbol.iterator]: () => ({ next: () => inner }) };
}
assert.sameValue(outer().next(), inner);
const [first] = outer();
assert.sameValue(first, 'v');
