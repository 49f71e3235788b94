// DiffieHellman and DiffieHellmanGroup, which keep their numbers as bytes.
'use strict';

const { copyBytes } = require('binding/crypto');
const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { Buffer } = require('buffer');
const {
  BINARY, MAX_INT32, encode, isBinary, requireBytes,
} = require('internal/crypto/arguments');

const STATE = Symbol('state');

/** A copy without leading zeros. */
function numberOf(name, value, encoding) {
  const bytes = copyBytes(name, requireBytes(name, value, encoding));
  const start = bytes.findIndex((byte) => byte !== 0);
  return bytes.subarray(start < 0 ? bytes.length : start);
}

function badGenerator() {
  const message = 'error:02800072:Diffie-Hellman routines::bad generator';
  return errors.error('ERR_OSSL_DH_BAD_GENERATOR', message);
}

function requireNumberOrBytes(name, value) {
  if (typeof value === 'number') return errors.requireInteger(name, value, ~MAX_INT32, MAX_INT32);
  if (typeof value === 'string' || isBinary(value)) return value;
  throw errors.invalidType(name, `one of type number or string or ${BINARY}`, value);
}

function generatorOf(value, encoding) {
  let bytes = requireNumberOrBytes('generator', value);
  if (typeof value === 'number') {
    bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(Math.max(value, 0));
  }
  const generator = numberOf('generator', bytes, encoding);
  if (generator.length <= 1 && !(generator[0] > 1)) throw badGenerator();
  return generator;
}

function initialize(object, prime, generator) {
  const state = { prime, generator, privateKey: undefined, publicKey: undefined };
  object[STATE] = state;
  // Testing the prime is slow, and few programs ask.
  const get = () => (state.faults ??= binding.checkGroup(state));
  Object.defineProperty(object, 'verifyError', { get, enumerable: true });
}

function DiffieHellman(sizeOrKey, keyEncoding, generator, generatorEncoding) {
  if (!(this instanceof DiffieHellman)) {
    return new DiffieHellman(sizeOrKey, keyEncoding, generator, generatorEncoding);
  }
  requireNumberOrBytes('sizeOrKey', sizeOrKey);
  if (keyEncoding && keyEncoding !== 'buffer' && !Buffer.isEncoding(keyEncoding)) {
    [keyEncoding, generator, generatorEncoding] = [undefined, keyEncoding, generator];
  }
  const base = generatorOf(generator || 2, generatorEncoding);
  const prime =
    typeof sizeOrKey === 'number'
      ? binding.newGroupPrime(sizeOrKey, errors.requireNumber('generator', generator || 2))
      : numberOf('sizeOrKey', sizeOrKey, keyEncoding);
  initialize(this, prime, base);
}

function DiffieHellmanGroup(name) {
  if (!(this instanceof DiffieHellmanGroup)) return new DiffieHellmanGroup(name);
  initialize(this, binding.groupPrime(errors.requireString('name', name)), Buffer.of(2));
}

const shown = (bytes, encoding) => encode(copyBytes('key', bytes), encoding);

function existing(key, half) {
  if (key) return key;
  const message = `No ${half} key - did you forget to generate one?`;
  throw errors.error('ERR_CRYPTO_INVALID_STATE', message);
}

const COMMON_METHODS = {
  generateKeys(encoding) {
    const state = this[STATE];
    state.privateKey ??= binding.newGroupSecret(state);
    state.publicKey = binding.publicInGroup(state, state.privateKey);
    return shown(state.publicKey, encoding);
  },

  computeSecret(key, inputEncoding, outputEncoding) {
    const state = this[STATE];
    const theirs = requireBytes('key', key, inputEncoding);
    const ours = existing(state.privateKey, 'private');
    return encode(binding.agreeInGroup(state, ours, theirs), outputEncoding);
  },

  getPrime(encoding) {
    return shown(this[STATE].prime, encoding);
  },

  getGenerator(encoding) {
    return shown(this[STATE].generator, encoding);
  },

  getPublicKey(encoding) {
    return shown(existing(this[STATE].publicKey, 'public'), encoding);
  },

  getPrivateKey(encoding) {
    return shown(existing(this[STATE].privateKey, 'private'), encoding);
  },
};

Object.assign(DiffieHellmanGroup.prototype, COMMON_METHODS);

Object.assign(DiffieHellman.prototype, COMMON_METHODS, {
  setPublicKey(key, encoding) {
    this[STATE].publicKey = copyBytes('key', requireBytes('key', key, encoding));
    return this;
  },

  setPrivateKey(key, encoding) {
    this[STATE].privateKey = numberOf('key', key, encoding);
    return this;
  },
});

const getDiffieHellman = (name) => new DiffieHellmanGroup(name);

module.exports = {
  DiffieHellman,
  DiffieHellmanGroup,
  createDiffieHellman: (...settings) => new DiffieHellman(...settings),
  createDiffieHellmanGroup: getDiffieHellman,
  getDiffieHellman,
};
