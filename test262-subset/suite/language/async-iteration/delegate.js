/*---
description: Delegation forwards values sent in and gives the inner result
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  async function* inner() { return `got ${yield 'ready'}`; }
  const iterator = (async function* () { yield yield* inner(); yield* ['sync']; })();
  const values = [await iterator.next(), await iterator.next('it'), await iterator.next()].map((r) => r.value);
  assert.compareArray(values, ['ready', 'got it', 'sync']);
});
