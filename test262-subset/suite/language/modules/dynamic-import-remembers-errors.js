/*---
description: A module that threw gives the same error again, without running again
features: [dynamic-import]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const attempt = () => import('./throws_FIXTURE.js').catch((thrown) => thrown);
  const first = await attempt();
  assert(first instanceof RangeError);
  assert.sameValue(await attempt(), first);
});
