/*---
esid: sec-array.prototype.foreach
description: Elements that a typed array loses count as holes
features: [TypedArray, resizable-arraybuffer]
---*/

const buffer = new ArrayBuffer(3, { maxByteLength: 3 });
const visited = [];
[].forEach.call(new Uint8Array(buffer), (_, index) => { visited.push(index); buffer.resize(2); });
assert.compareArray(visited, [0, 1]);
