/*---
description: Old views cannot reach the bytes after a transfer
features: [arraybuffer-transfer]
---*/
const old = Uint8Array.of(1, 2);
const moved = new Uint8Array(old.buffer.transfer());
old[0] = 9;
assert.compareArray(moved, [1, 2]);
assert.compareArray([old[0], old.length, old.buffer.detached], [undefined, 0, true]);
assert.throws(TypeError, () => old.buffer.transfer());
