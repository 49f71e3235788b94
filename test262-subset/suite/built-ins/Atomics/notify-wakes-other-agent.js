/*---
description: notify wakes an agent that waits on the same byte through another view
features: [Atomics, SharedArrayBuffer]
---*/
$262.agent.start(`
  $262.agent.receiveBroadcast((buffer) => {
    $262.agent.report(Atomics.wait(new Int32Array(buffer, 4), 0, 0));
    $262.agent.leaving();
  });
`);
const array = new Int32Array(new SharedArrayBuffer(8));
$262.agent.broadcast(array.buffer);
while (Atomics.notify(array, 1) === 0) $262.agent.sleep(1);
let report;
while ((report = $262.agent.getReport()) === null) $262.agent.sleep(1);
assert.sameValue(report, 'ok');
