'use strict';
const { isDeepStrictEqual } = require('util');
const v8 = require('v8');

const cycle = { name: 'é€' };
cycle.self = cycle;
const error = Object.assign(new RangeError('m', { cause: 1 }), { stack: 's' });
const values = [
  undefined, -7, 1.5, 2 ** 31, -(2n ** 64n), cycle, Object.assign([1, 2], { x: 1 }), [1, , 2], error,
  { 1: true }, new Date(1), /a/dgy, Object('a'), Object(1n), new Map([[cycle, new Set([cycle])]]),
  new ArrayBuffer(2, { maxByteLength: 4 }), Uint16Array.of(1, 2).subarray(1), new DataView(new ArrayBuffer(1)),
];
for (const value of values) {
  const bytes = v8.serialize(value);
  const copies = [v8.deserialize(bytes), structuredClone(value)];
  console.log(bytes.toString('hex'), copies.map((copy) => isDeepStrictEqual(copy, value)));
}

const memory = Uint8Array.of(1, 2, 3).buffer;
const [a, b] = structuredClone([new Uint8Array(memory), new DataView(memory, 1)], { transfer: [memory] });
console.log(memory.detached, a, a.buffer === b.buffer);
const shared = new Int32Array(new SharedArrayBuffer(4));
structuredClone(shared)[0] = 5;
console.log(shared[0], structuredClone(new (class Point { x = 1; })()));
const exception = structuredClone(new DOMException('late', 'TimeoutError'));
console.log(exception instanceof DOMException, exception.name, exception.message);

for (const action of [
  () => structuredClone({ f() {} }),
  () => structuredClone(Symbol('s')),
  () => structuredClone(new WeakMap()),
  () => structuredClone(new URL('a:b')),
  () => structuredClone(1, { transfer: [{}] }),
  () => v8.serialize(shared.buffer),
  () => v8.deserialize(v8.serialize(cycle).subarray(0, 9)),
  () => v8.deserialize(Buffer.of(1)),
]) {
  try {
    action();
  } catch (failure) {
    console.log(failure.name, failure.message);
  }
}

const writer = new v8.Serializer();
writer.writeUint64(1, 2);
writer.writeDouble(0.5);
writer.writeRawBytes(Buffer.from('ab'));
const reader = new v8.Deserializer(writer.releaseBuffer());
console.log(reader.readUint64(), reader.readDouble(), reader.readRawBytes(2));
const heap = v8.getHeapStatistics();
console.log(heap.used_heap_size > 0 && heap.used_heap_size < heap.heap_size_limit);

const stream = ReadableStream.from([cycle]);
const moved = structuredClone(stream, { transfer: [stream] });
structuredClone(new File(['text'], 'a.txt')).text()
  .then((text) => console.log(text, stream.locked))
  .then(() => Array.fromAsync(moved)).then(console.log);
