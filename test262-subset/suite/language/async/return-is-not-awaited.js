/*---
description: A returned rejection escapes the function's own catch
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const fail = () => Promise.reject(new RangeError());
  await assert.throwsAsync(RangeError, async () => { try { return fail(); } catch {} });
  assert.sameValue(await (async () => { try { return await fail(); } catch { return 'caught'; } })(), 'caught');
});
