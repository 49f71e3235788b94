/*---
description: Signed and unsigned reads of the same bytes differ
features: [DataView.prototype.getInt8, DataView.prototype.getInt16, DataView.prototype.getUint32]
---*/
const view = new DataView(Uint8Array.of(0x80, 0, 0, 1).buffer);
assert.compareArray([view.getInt8(0), view.getUint8(0)], [-128, 128]);
assert.compareArray([view.getInt16(0), view.getInt16(0, true)], [-32768, 128]);
assert.compareArray([view.getInt32(0), view.getUint32(0)], [1 - 2 ** 31, 2 ** 31 + 1]);
