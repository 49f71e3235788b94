// Web Crypto's HMAC and key derivation. See algorithms.js for their shape.
'use strict';

const binding = require('binding/crypto');
const { argon2 } = require('internal/crypto/derive');
const { hash, jwkSuffixOf } = require('internal/crypto/web/algorithms');
const { bytes, perform, refuse, unsigned } = require('internal/crypto/web/conversions');

const uint32 = unsigned(32);
const HMAC_KEY = { hash, 'length?': uint32 };
const BLOCK_BITS = { 'SHA-1': 512, 'SHA-256': 512, 'SHA-384': 1024, 'SHA-512': 1024 };
const ARGON2_VERSION = 0x13;

const hmac = {
  name: 'HMAC',
  parameters: {
    sign: {}, verify: {}, generateKey: HMAC_KEY, importKey: HMAC_KEY, lengthOfKey: HMAC_KEY,
  },
  usages: { secret: ['sign', 'verify'] },
  rawFormats: ['raw', 'raw-secret'],
  jwkName: (algorithm) => jwkSuffixOf(algorithm.hash) && `HS${jwkSuffixOf(algorithm.hash)}`,

  lengthOfKey({ hash: { name }, length = BLOCK_BITS[name] }) {
    if (length === undefined) throw refuse.NotSupported(`A key for ${name} needs a length`);
    if (length === 0) throw refuse.Operation('Zero-length key is not supported');
    return length;
  },

  describe(parameters, key) {
    const { length = key.bytes.length * 8 } = parameters;
    if (length === 0) throw refuse.Data('Zero-length key is not supported');
    if (Math.ceil(length / 8) !== key.bytes.length) throw refuse.Data('Invalid key length');
    return { hash: parameters.hash, length };
  },

  sign: (parameters, { key, algorithm }, data) =>
    perform((done) =>
      binding.finishWith(binding.startHmac(algorithm.hash.name, key.bytes), data, done)),

  async verify(parameters, key, data, signature) {
    const expected = await hmac.sign(parameters, key, data);
    return expected.length === signature.length && binding.timingSafeEqual(expected, signature);
  },
};

function checkDerivation({ iterations }, length) {
  if (length === null) throw refuse.Operation('length cannot be null');
  if (length % 8 !== 0) throw refuse.Operation('length must be a multiple of 8');
  if (iterations === 0) throw refuse.Operation('iterations cannot be zero');
}

/** `job` takes the parameters, the secret, a number of bytes and a callback. */
function derivation(name, members, job) {
  return {
    name,
    parameters: { deriveBits: members, importKey: {}, lengthOfKey: {} },
    usages: { secret: ['deriveKey', 'deriveBits'] },
    rawFormats: name.startsWith('Argon2') ? ['raw-secret'] : ['raw', 'raw-secret'],
    isSealed: true,
    check: checkDerivation,
    lengthOfKey: () => null,
    describe: () => ({}),

    deriveBits(parameters, { key }, length) {
      checkDerivation(parameters, length);
      return perform((done) => job(parameters, key.bytes, length / 8, done));
    },
  };
}

const ARGON2_MEMBERS = {
  nonce: bytes,
  parallelism: uint32,
  memory: uint32,
  passes: uint32,
  'secretValue?': bytes,
  'associatedData?': bytes,
  'version?': unsigned(8),
};

const argon2Variant = (name) =>
  derivation(name, ARGON2_MEMBERS, (parameters, message, tagLength, done) => {
    const { version = ARGON2_VERSION, secretValue: secret } = parameters;
    if (version !== ARGON2_VERSION) throw new RangeError(`Argon2 has no version ${version}`);
    argon2(name.toLowerCase(), { ...parameters, message, secret, tagLength }, done);
  });

module.exports = [
  hmac,
  derivation('HKDF', { hash, salt: bytes, info: bytes }, (given, secret, size, done) =>
    binding.hkdf(given.hash.name, secret, given.salt, given.info, size, done)),
  derivation('PBKDF2', { hash, salt: bytes, iterations: uint32 }, (given, secret, size, done) =>
    binding.pbkdf2(secret, given.salt, given.iterations, size, given.hash.name, done)),
  ...['Argon2d', 'Argon2i', 'Argon2id'].map(argon2Variant),
];
