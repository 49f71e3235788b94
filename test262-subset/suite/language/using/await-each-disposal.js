/*---
description: An async disposal finishes before the next starts, and a sync one's result is ignored
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const log = [];
  {
    await using sync = { [Symbol.dispose]: () => (log.push('sync'), new Promise(() => {})) };
    await using slow = { async [Symbol.asyncDispose]() { await null; await null; log.push('slow'); } };
  }
  assert.compareArray(log, ['slow', 'sync']);
});
