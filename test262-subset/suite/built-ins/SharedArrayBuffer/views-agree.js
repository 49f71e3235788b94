/*---
description: Shared memory has the same layout as plain memory
features: [SharedArrayBuffer, DataView, Float64Array]
---*/
const [shared, plain] = [SharedArrayBuffer, ArrayBuffer].map((Buffer) => {
  const buffer = new Buffer(16);
  new Float64Array(buffer)[1] = Math.PI;
  new DataView(buffer).setInt32(1, -2);
  new Uint8Array(buffer).copyWithin(3, 2, 10);
  return new Uint8Array(buffer).slice();
});
assert.compareArray(shared, plain);
