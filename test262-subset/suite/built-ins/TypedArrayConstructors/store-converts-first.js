/*---
description: A store checks the bounds after converting the value
features: [resizable-arraybuffer]
---*/
const array = new Int8Array(new ArrayBuffer(0, { maxByteLength: 2 }));
array[1] = { valueOf: () => (array.buffer.resize(2), 5) };
assert.compareArray(array, [0, 5]);
