/*---
description: Lost elements are undefined to includes and absent to indexOf
features: [resizable-arraybuffer]
---*/
const array = new Int8Array(new ArrayBuffer(2, { maxByteLength: 2 }));
const shrink = { valueOf: () => (array.buffer.resize(1), 0) };
assert.sameValue(array.includes(undefined, shrink), true);
array.buffer.resize(2);
assert.sameValue(array.indexOf(undefined, shrink), -1);
