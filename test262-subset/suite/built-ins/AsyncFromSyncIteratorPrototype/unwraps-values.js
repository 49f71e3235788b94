/*---
description: for await awaits a synchronous iterator's values, and passes next no argument
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const counts = [];
  const source = [Promise.resolve(1), 2].values();
  const values = [];
  for await (const value of { [Symbol.iterator]: () => ({ next: (...list) => counts.push(list.length) && source.next() }) }) {
    values.push(value);
  }
  assert.compareArray(values, [1, 2]);
  assert.compareArray(counts, [0, 0, 0]);
});
