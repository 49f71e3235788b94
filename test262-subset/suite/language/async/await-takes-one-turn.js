/*---
description: Awaiting a native promise takes one job, and returning one takes three
features: [async-functions]
flags: [async]
includes: [asyncHelpers.js]
---*/
const log = [];
(async () => { await Promise.resolve(); log.push('await'); })();
(async () => Promise.resolve())().then(() => log.push('return'));
asyncTest(async () => {
  for (let turn = 1; turn <= 3; turn++) { await null; log.push(turn); }
  assert.compareArray(log, ['await', 1, 2, 'return', 3]);
});
