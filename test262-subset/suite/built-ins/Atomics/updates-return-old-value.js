/*---
description: Each update returns what was there before, on shared and plain buffers
features: [Atomics, SharedArrayBuffer]
---*/
for (const Buffer of [SharedArrayBuffer, ArrayBuffer]) {
  const array = new Int32Array(new Buffer(8), 4);
  const steps = [['exchange', 12], ['add', 3], ['sub', 1], ['and', 7], ['or', 9], ['xor', 5]];
  assert.compareArray(steps.map(([name, operand]) => Atomics[name](array, 0, operand)), [0, 12, 15, 14, 6, 15]);
  assert.sameValue(Atomics.load(array, 0), 10);
}
