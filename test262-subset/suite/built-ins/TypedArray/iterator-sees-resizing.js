/*---
description: An iterator follows a growing array, and throws once it is out of bounds
features: [resizable-arraybuffer]
---*/
const buffer = new ArrayBuffer(1, { maxByteLength: 2 });
const keys = new Int8Array(buffer).keys();
const values = new Int8Array(buffer, 0, 1).values();
buffer.resize(2);
assert.compareArray([...keys], [0, 1]);
buffer.resize(0);
assert.throws(TypeError, () => values.next());
