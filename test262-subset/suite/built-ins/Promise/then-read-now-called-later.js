/*---
description: A thenable's then is read at once and called in a job
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  const promise = Promise.resolve({
    get then() {
      seen.push('read');
      return (resolve) => resolve(seen.push('called'));
    },
  });
  seen.push('returned');
  await promise;
  assert.compareArray(seen, ['read', 'returned', 'called']);
});
