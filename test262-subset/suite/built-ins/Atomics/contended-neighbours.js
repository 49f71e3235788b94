/*---
description: Agents that count in neighbouring elements lose no update
features: [Atomics, SharedArrayBuffer]
---*/
for (const own of [0, 1]) {
  $262.agent.start(`
    $262.agent.receiveBroadcast((buffer) => {
      const counts = new Uint16Array(buffer);
      for (let i = 0; i < 20000; i++) {
        Atomics.add(counts, ${own}, 1);
        Atomics.add(counts, 2, 1);
      }
      Atomics.add(counts, 3, 1);
      $262.agent.leaving();
    });
  `);
}
const counts = new Uint16Array(new SharedArrayBuffer(8));
$262.agent.broadcast(counts.buffer);
while (Atomics.load(counts, 3) < 2) $262.agent.sleep(1);
assert.compareArray(counts, [20000, 20000, 40000, 2]);
