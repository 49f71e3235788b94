/*---
description: Only typed arrays and data views are views
features: [ArrayBuffer, DataView, Int8Array]
---*/
const buffer = new ArrayBuffer(1);
assert(ArrayBuffer.isView(new DataView(buffer)) && ArrayBuffer.isView(new Int8Array(buffer)));
assert.sameValue(ArrayBuffer.isView(buffer), false);
assert.sameValue(ArrayBuffer.isView(Object.create(new Int8Array(1))), false);
