/*---
esid: sec-%arrayiteratorprototype%.next
description: A typed array's true length counts, and being out of bounds is an error
features: [TypedArray, resizable-arraybuffer]
---*/

const buffer = new ArrayBuffer(2, { maxByteLength: 2 });
const bytes = Object.defineProperty(new Uint8Array(buffer, 0, 2), 'length', { value: 0 });
const iterator = [].values.call(bytes);
assert.sameValue(iterator.next().done, false);
buffer.resize(1);
assert.throws(TypeError, () => iterator.next());
