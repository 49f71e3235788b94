// The serialization API of the module `v8`.
'use strict';

const { createReader, createWriter, read, write } = require('binding/clone');
const { Buffer } = require('buffer');
const { isAnyArrayBuffer, isArrayBuffer } = require('util/types');

/** By the number that stands for each. */
const VIEWS = [
  Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array,
  Float32Array, Float64Array, DataView, Buffer, BigInt64Array, BigUint64Array,
  globalThis.Float16Array,
];

function requireView(name, value) {
  if (ArrayBuffer.isView(value)) return value;
  const error = new TypeError(`${name} must be a TypedArray or a DataView`);
  throw Object.assign(error, { code: 'ERR_INVALID_ARG_TYPE' });
}

class Serializer {
  #writer = createWriter(this);

  writeHeader() {
    write(this.#writer, 'header');
  }

  writeValue(value) {
    write(this.#writer, 'value', value);
    return true;
  }

  releaseBuffer() {
    return write(this.#writer, 'release');
  }

  transferArrayBuffer(id, arrayBuffer) {
    if (!isArrayBuffer(arrayBuffer)) throw new TypeError('arrayBuffer must be an ArrayBuffer');
    write(this.#writer, 'transfer', id, arrayBuffer);
  }

  writeUint32(value) {
    write(this.#writer, 'integer', 0, value);
  }

  writeUint64(high, low) {
    write(this.#writer, 'integer', high, low);
  }

  writeDouble(value) {
    write(this.#writer, 'double', value);
  }

  writeRawBytes(source) {
    write(this.#writer, 'bytes', requireView('source', source));
  }

  _setTreatArrayBufferViewsAsHostObjects(flag) {
    write(this.#writer, 'views', flag);
  }

  _getDataCloneError(message) {
    return new Error(message);
  }
}

class Deserializer {
  #reader;

  constructor(buffer) {
    this.buffer = requireView('buffer', buffer);
    this.#reader = createReader(this, buffer);
  }

  readHeader() {
    return read(this.#reader, 'header');
  }

  getWireFormatVersion() {
    return read(this.#reader, 'version');
  }

  readValue() {
    return read(this.#reader, 'value');
  }

  transferArrayBuffer(id, arrayBuffer) {
    if (!isAnyArrayBuffer(arrayBuffer)) {
      throw new TypeError('arrayBuffer must be an ArrayBuffer or SharedArrayBuffer');
    }
    read(this.#reader, 'transfer', id, arrayBuffer);
  }

  readUint32() {
    return read(this.#reader, 'integer')[1];
  }

  readUint64() {
    return read(this.#reader, 'integer');
  }

  readDouble() {
    return read(this.#reader, 'double');
  }

  readRawBytes(length) {
    return read(this.#reader, 'bytes', length);
  }
}

/** Writes only the bytes that a view shows, and not all the memory behind it. */
class DefaultSerializer extends Serializer {
  constructor() {
    super();
    this._setTreatArrayBufferViewsAsHostObjects(true);
  }

  _writeHostObject(view) {
    const name = view.constructor === Buffer ? 'Buffer' : view[Symbol.toStringTag];
    const number = VIEWS.findIndex((type) => type.name === name);
    if (number < 0) throw this._getDataCloneError(`Unserializable host object: ${name}`);
    this.writeUint32(number);
    this.writeUint32(view.byteLength);
    this.writeRawBytes(view);
  }
}

class DefaultDeserializer extends Deserializer {
  _readHostObject() {
    const View = VIEWS[this.readUint32()];
    if (View === undefined) throw new Error('Unable to deserialize cloned data.');
    const bytes = this.readRawBytes(this.readUint32());
    return View === Buffer ? bytes : new View(bytes.buffer);
  }
}

function serialize(value) {
  const serializer = new DefaultSerializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

function deserialize(buffer) {
  const deserializer = new DefaultDeserializer(buffer);
  deserializer.readHeader();
  return deserializer.readValue();
}

module.exports = {
  Serializer, Deserializer, DefaultSerializer, DefaultDeserializer, serialize, deserialize,
};
