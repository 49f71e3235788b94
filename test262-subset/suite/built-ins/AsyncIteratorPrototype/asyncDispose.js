/*---
description: Disposing of an async iterator awaits its return method and drops the result
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const dispose = (async function* () {})()[Symbol.asyncDispose];
  assert.sameValue(await dispose.call({}), undefined);
  assert.sameValue(await dispose.call({ return: async () => 'result' }), undefined);
  await assert.throwsAsync(RangeError, () => dispose.call({ return: () => Promise.reject(new RangeError()) }));
  await assert.throwsAsync(TypeError, () => dispose.call({ return: 1 }));
});
