/*---
description: Bad arguments to import() reject rather than throw
features: [dynamic-import, import-attributes]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  await assert.throwsAsync(TypeError, () => import(Symbol()));
  await assert.throwsAsync(TypeError, () => import('./counter_FIXTURE.js', 1));
  await assert.throwsAsync(TypeError, () => import('./data_FIXTURE.json', { with: { type: 1 } }));
});
