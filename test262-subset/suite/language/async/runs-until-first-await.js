/*---
description: The body runs at once, and the rest in a later job
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/
const log = [];
const running = (async () => { log.push('start'); await null; log.push('resumed'); })();
log.push('caller');
asyncTest(async () => {
  await running;
  assert.compareArray(log, ['start', 'caller', 'resumed']);
});
