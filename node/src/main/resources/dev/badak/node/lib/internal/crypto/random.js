// Random bytes, integers and identifiers, from the JDK's SecureRandom.
'use strict';

const binding = require('binding/crypto');
const errors = require('binding/errors');

const { invalidType, outOfRange, requireFunction, requireNumber } = errors;

const MAX_SIZE = 2 ** 31 - 1;
const MAX_RANGE = 2 ** 48 - 1;
const WEB_QUOTA = 65536;

/** Returns a whole number of bytes. */
function requireSize(name, count, elementSize, max) {
  const bytes = requireNumber(name, count) * elementSize;
  if (!(bytes >= 0 && bytes <= max)) throw outOfRange(name, `>= 0 && <= ${max}`, bytes);
  return Math.trunc(bytes);
}

function randomBytes(size, callback) {
  const count = requireSize('size', size, 1, MAX_SIZE);
  if (callback !== undefined) requireFunction('callback', callback);
  return binding.randomBytes(count, callback);
}

/** The bytes that an offset and a size, both in elements, stand for. */
function regionOf(buffer, offset = 0, size = undefined) {
  const isView = ArrayBuffer.isView(buffer);
  if (!isView && !require('util/types').isAnyArrayBuffer(buffer)) {
    throw invalidType('buf', 'an instance of ArrayBuffer or ArrayBufferView', buffer);
  }
  const { byteLength, byteOffset = 0, BYTES_PER_ELEMENT: unit = 1 } = buffer;
  const start = requireSize('offset', offset, unit, byteLength);
  const count = size === undefined ? byteLength - start : requireSize('size', size, unit, MAX_SIZE);
  if (start + count > byteLength)
    throw outOfRange('size + offset', `<= ${byteLength}`, start + count);
  return new Uint8Array(isView ? buffer.buffer : buffer, byteOffset + start, count);
}

function randomFillSync(buffer, offset, size) {
  const region = regionOf(buffer, offset, size);
  region.set(binding.randomBytes(region.length));
  return buffer;
}

function randomFill(buffer, offset, size, callback) {
  if (typeof offset === 'function') return randomFill(buffer, 0, undefined, offset);
  if (typeof size === 'function') return randomFill(buffer, offset, undefined, size);
  const region = regionOf(buffer, offset, size);
  requireFunction('callback', callback);
  return binding.randomBytes(region.length, (_, bytes) => {
    // The buffer may have been detached or shrunk meanwhile.
    if (region.length === bytes.length) region.set(bytes);
    callback(null, buffer);
  });
}

function randomInt(min, max, callback) {
  if (max === undefined || typeof max === 'function') [min, max, callback] = [0, min, max];
  if (callback !== undefined) requireFunction('callback', callback);
  if (!Number.isSafeInteger(min)) throw invalidType('min', 'a safe integer', min);
  if (!Number.isSafeInteger(max)) throw invalidType('max', 'a safe integer', max);
  if (max <= min) throw outOfRange('max', `greater than the value of "min" (${min})`, max);
  if (max - min > MAX_RANGE)
    throw outOfRange(min === 0 ? 'max' : 'max - min', `<= ${MAX_RANGE}`, max - min);
  const value = binding.randomInt(min, max);
  return callback ? require('process').nextTick(callback, undefined, value) : value;
}

/** RFC 9562, section 5.7: the time replaces the first 48 bits, and the version changes. */
function randomUUIDv7(options) {
  const time = Date.now().toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${binding.randomUUID(options).slice(15)}`;
}

function getRandomValues(array) {
  const kind = ArrayBuffer.isView(array) ? array[Symbol.toStringTag] : '';
  if (!/int/i.test(kind)) {
    throw new DOMException(
      'The data argument must be an integer-type TypedArray',
      'TypeMismatchError',
    );
  }
  if (array.byteLength > WEB_QUOTA) {
    throw new globalThis.QuotaExceededError('The requested length exceeds 65,536 bytes');
  }
  return randomFillSync(array);
}

module.exports = {
  getRandomValues,
  randomBytes,
  randomFill,
  randomFillSync,
  randomInt,
  randomUUID: binding.randomUUID,
  randomUUIDv7,
};
