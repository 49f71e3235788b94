// How the objects of the web platform are cloned. Each is known by its tag, and then checked to be
// a real instance.
'use strict';

const { error } = require('binding/errors');

const refusal = (message) => new DOMException(message, 'DataCloneError');

/** Whether the class's getter accepts the object as its receiver. */
function isInstance(object, name, getter) {
  try {
    return Reflect.get(globalThis[name].prototype, getter, object) !== undefined;
  } catch {
    return false;
  }
}

const bytesOf = (blob) => [require('internal/blob').bytesOfBlob(blob)];

const CLONEABLE = {
  __proto__: null,
  Blob: {
    getter: 'size',
    describe: (blob) => [bytesOf(blob), { type: blob.type }],
  },
  File: {
    getter: 'name',
    describe: (file) =>
      [bytesOf(file), file.name, { type: file.type, lastModified: file.lastModified }],
  },
  DOMException: {
    getter: 'name',
    describe: ({ message, name }) => [message, name],
  },
  QuotaExceededError: {
    getter: 'quota',
    describe: ({ message, quota, requested }) =>
      [message, { quota: quota ?? undefined, requested: requested ?? undefined }],
  },
};

const HISTOGRAMS = /^(Recordable|ELD)?Histogram$/;
const ADDRESSES = /^(BlockList|SocketAddress)$/;
const KEYS = /^(KeyObject|CryptoKey|X509Certificate)$/;
const HAVE_HIDDEN_STATE = /^(URL|URLSearchParams|(Intl|Temporal)\..+)$/;
const MUST_BE_TRANSFERRED = /^((Readable|Writable|Transform)Stream|MessagePort)$/;

/** The class's name, its constructor's arguments and the stack; undefined for a plain object. */
function describe(object, name) {
  const kind = CLONEABLE[name];
  if (kind && isInstance(object, name, kind.getter)) {
    return [name, kind.describe(object), object.stack];
  }
  if (Object.hasOwn(object, Symbol.toStringTag)) return undefined;
  if (HISTOGRAMS.test(name)) return [name, require('internal/perf/histogram').share(object)];
  if (ADDRESSES.test(name)) return [name, object.toJSON()];
  if (KEYS.test(name)) {
    const data = require('internal/crypto/key-clone')[name].describe(object);
    return data && [name, data];
  }
  if (HAVE_HIDDEN_STATE.test(name)) throw refusal('Cannot clone object of unsupported type.');
  if (MUST_BE_TRANSFERRED.test(name)) {
    throw refusal('Object that needs transfer was found in message but not listed in transferList');
  }
  return undefined;
}

const unavailableInContext = () =>
  error('ERR_MESSAGE_TARGET_CONTEXT_UNAVAILABLE', "A message's object cannot exist in that context");

/** `context` is null, except for a port that was moved to one. */
function revive([name, values, stack], context) {
  if (context !== null) throw unavailableInContext();
  if (HISTOGRAMS.test(name)) return require('internal/perf/histogram').adopt(name, values);
  if (KEYS.test(name)) return require('internal/crypto/key-clone')[name].revive(values);
  if (ADDRESSES.test(name)) return require('internal/net/block-list').revive(name, values);
  const object = new globalThis[name](...values);
  if (stack !== undefined) object.stack = stack;
  return object;
}

module.exports = { describe, revive, unavailableInContext };
