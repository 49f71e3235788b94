/*---
description: Throwing into an iterator that has no throw closes it and gives a TypeError
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let closed = false;
  const iterator = { next: () => ({}), return: () => ({ done: (closed = true) }) };
  const generator = (async function* () { yield* { [Symbol.iterator]: () => iterator }; })();
  await generator.next();
  await assert.throwsAsync(TypeError, () => generator.throw(new RangeError()));
  assert(closed);
});
