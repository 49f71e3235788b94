/*---
description: Any number of null resources cost one await between them
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  const withNulls = new AsyncDisposableStack();
  withNulls.use(null);
  withNulls.use(undefined);
  withNulls.disposeAsync().then(() => seen.push('nulls'));
  new AsyncDisposableStack().disposeAsync().then(() => seen.push('empty'));
  await Promise.resolve().then(() => seen.push(1)).then(() => seen.push(2));
  assert.compareArray(seen, ['empty', 1, 'nulls', 2]);
});
