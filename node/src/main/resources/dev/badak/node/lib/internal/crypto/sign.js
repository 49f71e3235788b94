// Signatures, over a stream of data or all of it at once.
'use strict';

const hashes = require('binding/crypto');
const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const {
  encode, optional, optionalCallback, requireBinary, requireBytes,
} = require('internal/crypto/arguments');
const { handleOf } = require('internal/crypto/key-import');
const { inherit } = require('internal/stream/base');
const { Writable } = require('stream');

const STATE = Symbol('state');
const LONGEST_CONTEXT = 255;

function integerOption(options, name) {
  const value = options[name];
  if (value !== undefined && value >> 0 !== value) {
    throw errors.invalidValue(`options.${name}`, value);
  }
  return value;
}

/** What the binding takes. The options are properties of the key. */
function schemeOf(key, digest, signs) {
  if (signs && !key) throw errors.error('ERR_CRYPTO_SIGN_KEY_REQUIRED', 'No key provided to sign');
  const handle = handleOf(key, signs);
  const { dsaEncoding = 'der' } = key;
  if (dsaEncoding !== 'der' && dsaEncoding !== 'ieee-p1363') {
    throw errors.invalidValue('options.dsaEncoding', dsaEncoding);
  }
  const context = optional(requireBinary, 'options.context', key.context);
  if (context?.byteLength > LONGEST_CONTEXT) {
    throw errors.rangeError('ERR_OUT_OF_RANGE', 'context string must be at most 255 bytes');
  }
  return {
    key: handle,
    digest,
    padding: integerOption(key, 'padding'),
    saltLength: integerOption(key, 'saltLength'),
    isFlat: dsaEncoding !== 'der',
    context,
  };
}

function Hashing(algorithm, options) {
  const hash = hashes.startHash(algorithm);
  if (!hash) throw errors.typeError('ERR_CRYPTO_INVALID_DIGEST', 'Invalid digest');
  this[STATE] = { algorithm, hash };
  Writable.call(this, options);
}

inherit(Hashing, Writable);

function unfinished({ [STATE]: { hash } }) {
  if (!hash) throw errors.error('ERR_CRYPTO_INVALID_STATE', 'Not initialised');
  return hash;
}

function takeDigest(stream) {
  const digest = hashes.finish(unfinished(stream));
  stream[STATE].hash = undefined;
  return digest;
}

Object.assign(Hashing.prototype, {
  update(data, encoding) {
    hashes.update(unfinished(this), data, encoding);
    return this;
  },

  _write(chunk, encoding, callback) {
    this.update(chunk, encoding);
    callback();
  },
});

function Sign(algorithm, options) {
  if (!(this instanceof Sign)) return new Sign(algorithm, options);
  Hashing.call(this, algorithm, options);
}

inherit(Sign, Hashing);

Sign.prototype.sign = function (key, encoding) {
  const scheme = schemeOf(key, this[STATE].algorithm, true);
  return encode(binding.signHash(scheme, takeDigest(this)), encoding);
};

function Verify(algorithm, options) {
  if (!(this instanceof Verify)) return new Verify(algorithm, options);
  Hashing.call(this, algorithm, options);
}

inherit(Verify, Hashing);

Verify.prototype.verify = function (key, signature, encoding) {
  const bytes = requireBytes('signature', signature, encoding);
  const scheme = schemeOf(key, this[STATE].algorithm, false);
  return binding.verifyHash(scheme, takeDigest(this), bytes);
};

const digestOf = (algorithm) => optional(errors.requireString, 'algorithm', algorithm ?? undefined);

function sign(algorithm, data, key, callback) {
  const [digest, done] = [digestOf(algorithm), optionalCallback(callback)];
  const message = requireBytes('data', data);
  return binding.sign(schemeOf(key, digest, true), message, done);
}

function verify(algorithm, data, key, signature, callback) {
  const [digest, done] = [digestOf(algorithm), optionalCallback(callback)];
  const message = requireBytes('data', data);
  requireBinary('signature', signature);
  return binding.verify(schemeOf(key, digest, false), message, signature, done);
}

module.exports = {
  Sign,
  Verify,
  createSign: (algorithm, options) => new Sign(algorithm, options),
  createVerify: (algorithm, options) => new Verify(algorithm, options),
  sign,
  verify,
};
