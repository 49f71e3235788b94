/*---
description: A rejection from the action replaces the outcome
features: [Promise.prototype.finally]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  await assert.throwsAsync(URIError, () => Promise.resolve(1).finally(() => Promise.reject(new URIError())));
  await assert.throwsAsync(URIError, () => Promise.reject(1).finally(() => { throw new URIError(); }));
});
