/*---
description: Earlier rejections do not matter once one input fulfils
features: [Promise.any]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  assert.sameValue(await Promise.any([Promise.reject(1), new Promise(() => {}), Promise.resolve().then(() => 3)]), 3);
});
