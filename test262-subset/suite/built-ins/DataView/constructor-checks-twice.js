/*---
description: A buffer that shrinks while the prototype is fetched is noticed
features: [DataView, resizable-arraybuffer, Proxy]
---*/
const buffer = new ArrayBuffer(4, { maxByteLength: 4 });
const shrinking = new Proxy(DataView, { get: () => (buffer.resize(2), DataView.prototype) });
assert.throws(RangeError, () => Reflect.construct(DataView, [buffer, 0, 3], shrinking));
