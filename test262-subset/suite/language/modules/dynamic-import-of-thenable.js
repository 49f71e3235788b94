/*---
description: A namespace that exports then is resolved like any thenable
features: [dynamic-import]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  assert.sameValue(await import('./thenable_FIXTURE.js'), 'unwrapped');
});
