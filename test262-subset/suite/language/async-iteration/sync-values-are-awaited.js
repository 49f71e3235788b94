/*---
description: Values of a sync iterator are awaited, and those of an async one are not
features: [async-iteration, Symbol.asyncIterator]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const promise = Promise.resolve(1);
  const seen = [];
  for await (const value of [promise]) seen.push(value);
  const source = { [Symbol.asyncIterator]: () => ({ next: () => ({ value: promise, done: seen.length > 1 }) }) };
  for await (const value of source) seen.push(value);
  assert.compareArray(seen, [1, promise]);
});
