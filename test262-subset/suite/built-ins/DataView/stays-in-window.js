/*---
description: A view cannot reach the rest of its buffer
features: [DataView, DataView.prototype.setUint8]
---*/
const view = new DataView(new ArrayBuffer(8), 2, 3);
view.setUint8(2, 257);
assert.compareArray(new Uint8Array(view.buffer), [0, 0, 0, 0, 1, 0, 0, 0]);
for (const offset of [-1, 2, 2 ** 31 - 1, 2 ** 32]) {
  assert.throws(RangeError, () => view.getUint16(offset));
}
