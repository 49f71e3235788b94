/*---
description: Each float has its IEEE 754 layout
features: [DataView.prototype.getFloat32, DataView.prototype.getFloat64, Float16Array]
---*/
const view = new DataView(new ArrayBuffer(8));
view.setFloat16(0, -2);
assert.sameValue(view.getUint16(0), 0xc000);
assert.sameValue(view.getFloat32(0), -2);
assert.sameValue(view.getFloat64(0), -2);
view.setFloat32(1, 0.1, true);
assert.sameValue(view.getUint32(1, true), 0x3dcccccd);
