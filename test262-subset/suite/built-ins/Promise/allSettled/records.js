/*---
description: Each record has a status and only the matching field
features: [Promise.allSettled]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const records = await Promise.allSettled([Promise.reject('no'), 'yes']);
  assert.compareArray(records.map(Object.entries).flat(2), ['status', 'rejected', 'reason', 'no', 'status', 'fulfilled', 'value', 'yes']);
});
