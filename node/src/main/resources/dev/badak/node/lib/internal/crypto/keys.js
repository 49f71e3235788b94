// KeyObject. A key's state is its type, and either the bytes of a secret or the binding's handle.
// A CryptoKey has such a state too, so the functions of node:crypto take either.
'use strict';

const { copyBytes, timingSafeEqual } = require('binding/crypto');
const errors = require('binding/errors');
const { decode, requireOneOf } = require('internal/crypto/arguments');
const { brand } = require('internal/web/interface');

const keys = brand('KeyObject');
const cryptoKeys = brand('CryptoKey');

const asymmetric = () => require('binding/crypto/keys');

class KeyObject {
  constructor(type, handle) {
    if (!['secret', 'public', 'private'].includes(type)) throw errors.invalidValue('type', type);
    throw errors.invalidType('handle', 'of type object', handle);
  }

  static from(key) {
    return keyObjectOf(cryptoKeys.ofArgument('key', key).key);
  }

  get type() {
    return keys.of(this).type;
  }

  equals(other) {
    const [ours, theirs] = [keys.of(this), keys.ofArgument('otherKeyObject', other)];
    return isSameKey(ours, theirs);
  }

  toCryptoKey(algorithm, extractable, usages) {
    const { adopt } = require('internal/crypto/web/key-formats');
    return adopt(keys.of(this), algorithm, extractable, usages);
  }
}

Object.defineProperty(KeyObject.prototype, Symbol.toStringTag, {
  value: 'KeyObject',
  configurable: true,
});

class SecretKeyObject extends KeyObject {
  get symmetricKeySize() {
    return keys.of(this).bytes.length;
  }

  export(options = {}) {
    const { bytes } = keys.of(this);
    const { format } = errors.requireObject('options', options);
    requireOneOf('options.format', format, [undefined, 'buffer', 'jwk']);
    if (format === 'jwk') return { kty: 'oct', k: bytes.toString('base64url') };
    return copyBytes('key', bytes);
  }
}

class AsymmetricKeyObject extends KeyObject {
  get asymmetricKeyType() {
    return asymmetric().typeOf(keys.of(this).handle);
  }

  get asymmetricKeyDetails() {
    return asymmetric().detailsOf(keys.of(this).handle);
  }

  export(options) {
    const { type, handle } = keys.of(this);
    const { exporterFor } = require('internal/crypto/key-export');
    errors.requireObject('options', options);
    return exporterFor('options', options, type, asymmetric().typeOf(handle))(handle);
  }
}

class PublicKeyObject extends AsymmetricKeyObject {}

class PrivateKeyObject extends AsymmetricKeyObject {}

const CLASSES = { secret: SecretKeyObject, public: PublicKeyObject, private: PrivateKeyObject };

const keyObjectOf = (state) => keys.attach(Object.create(CLASSES[state.type].prototype), state);

const secretState = (bytes) => ({ type: 'secret', bytes });

const stateOfHandle = (handle) =>
  ({ type: asymmetric().isPrivate(handle) ? 'private' : 'public', handle });

/** Undefined for anything but a KeyObject or a CryptoKey. */
const stateOf = (key) => keys.find(key) ?? cryptoKeys.find(key)?.key;

function isSameKey(a, b) {
  if (a.type !== b.type) return false;
  if (a.handle) return asymmetric().matches(a.handle, b.handle);
  return a.bytes.length === b.bytes.length && timingSafeEqual(a.bytes, b.bytes);
}

function wrongType(actual, expected) {
  const message = `Invalid key object type ${actual}, expected ${expected}.`;
  return errors.typeError('ERR_CRYPTO_INVALID_KEY_OBJECT_TYPE', message);
}

/** What the binding takes for a secret, which it checks. */
function secretOf(key, encoding) {
  const state = stateOf(key);
  if (state === undefined) return decode(key, encoding);
  if (state.type !== 'secret') throw wrongType(state.type, 'secret');
  return state.bytes;
}

const createSecretKey = (key, encoding) =>
  keyObjectOf(secretState(copyBytes('key', decode(key, encoding))));

module.exports = {
  KeyObject, createSecretKey, cryptoKeys, isSameKey, keyObjectOf, keys, secretOf, secretState,
  stateOf, stateOfHandle, wrongType,
};
