/*---
description: Each import() gives a new promise of the same namespace
features: [dynamic-import]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const [first, second] = [import('./counter_FIXTURE.js'), import({ toString: () => './counter_FIXTURE.js' })];
  assert.notSameValue(first, second);
  assert.sameValue(await first, await second);
  assert.sameValue((await first).count, 0);
});
