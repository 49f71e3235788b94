/*---
description: Access is big-endian unless a truthy flag says otherwise
features: [DataView, DataView.prototype.getUint16, DataView.prototype.getInt32]
---*/
const view = new DataView(Uint8Array.of(1, 2, 3, 4, 5).buffer);
assert.sameValue(view.getUint16(1), 0x0203);
assert.sameValue(view.getUint16(1, 'yes'), 0x0302);
assert.sameValue(view.getInt32(1, 0), 0x02030405);
