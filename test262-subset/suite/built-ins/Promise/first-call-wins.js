/*---
description: Resolving with a pending promise already shuts out rejection
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const inner = Promise.withResolvers();
  const outer = new Promise((resolve, reject) => {
    resolve(inner.promise);
    reject(new Test262Error('rejected'));
    resolve('second');
    throw new Test262Error('thrown');
  });
  inner.resolve('inner');
  assert.sameValue(await outer, 'inner');
});
