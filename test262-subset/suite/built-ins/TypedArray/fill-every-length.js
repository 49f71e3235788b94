/*---
description: fill covers exactly its range, whatever the length or kind of buffer
features: [Int32Array, SharedArrayBuffer]
---*/
for (const Buffer of [ArrayBuffer, SharedArrayBuffer]) {
  for (let count = 0; count < 20; count++) {
    const array = new Int32Array(new Buffer(88)).fill(0x01020304, 1, 1 + count);
    assert.compareArray(array, new Array(22).fill(0).fill(0x01020304, 1, 1 + count));
  }
}
