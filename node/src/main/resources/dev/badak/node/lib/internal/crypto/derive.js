// Key derivation, each function in its two forms.
'use strict';

const binding = require('binding/crypto');
const errors = require('binding/errors');
const {
  MAX_INT32, MAX_UINT32, incompatibleOptions, optional, orIgnore, requireBytes, requireOneOf,
  runJob,
} = require('internal/crypto/arguments');
const { secretOf } = require('internal/crypto/keys');

const { requireFunction, requireInteger, requireString } = errors;

const ARGON2_VARIANTS = ['argon2d', 'argon2i', 'argon2id'];

/** An option with two names, for which zero too means the usual value. */
function scryptOption(options, short, long, usual) {
  const [first, second] = [short, long].map((name) =>
    optional(requireInteger, name, options[name], 0, MAX_UINT32));
  if (first !== undefined && second !== undefined) throw incompatibleOptions(short, long);
  return first || second || usual;
}

/** The binding's arguments. */
function checkScrypt(password, salt, keylen, options = {}) {
  const inputs = [requireBytes('password', password), requireBytes('salt', salt)];
  requireInteger('keylen', keylen, 0, MAX_INT32);
  const settings = options ?? {};
  const cost = scryptOption(settings, 'N', 'cost', 16384);
  const blockSize = scryptOption(settings, 'r', 'blockSize', 8);
  const lanes = scryptOption(settings, 'p', 'parallelization', 1);
  const maxmem = optional(requireInteger, 'maxmem', settings.maxmem, 0) || 32 * 2 ** 20;
  const refuse = (why) =>
    errors.rangeError('ERR_CRYPTO_INVALID_SCRYPT_PARAMS', `Invalid scrypt params${why}`);
  if (cost < 2 || !Number.isInteger(Math.log2(cost))) throw refuse('');
  if (cost >= 2 ** (16 * blockSize) || 128 * blockSize * (cost + 2 + lanes) > maxmem) {
    throw refuse(': memory limit exceeded');
  }
  return [cost, blockSize, lanes, keylen, ...inputs];
}

/** The binding's arguments. */
function checkArgon2(algorithm, parameters) {
  requireOneOf('algorithm', requireString('algorithm', algorithm), ARGON2_VARIANTS);
  errors.requireObject('parameters', parameters);
  const bytes = (name) => requireBytes(`parameters.${name}`, parameters[name]);
  const extra = (name) => (parameters[name] === undefined ? undefined : bytes(name));
  const count = (name, min, max = MAX_UINT32) =>
    requireInteger(`parameters.${name}`, parameters[name], min, max);
  const [message, nonce] = [bytes('message'), bytes('nonce')];
  requireInteger('parameters.nonce.byteLength', nonce.byteLength, 8, MAX_UINT32);
  const lanes = count('parallelism', 1, 2 ** 24 - 1);
  const length = count('tagLength', 4);
  return [
    count('memory', 8 * lanes), count('passes', 1), lanes, length,
    ARGON2_VARIANTS.indexOf(algorithm), message, nonce, extra('secret'), extra('associatedData'),
  ];
}

function runHkdf(digest, ikm, salt, info, length, callback) {
  const job = (done) => binding.hkdf(digest, secretOf(ikm), salt, info, length, done);
  return runJob(callback, job, (key) => key.buffer);
}

module.exports = {
  pbkdf2(password, salt, iterations, keylen, digest, callback) {
    requireString('digest', typeof digest === 'function' ? undefined : digest);
    requireFunction('callback', callback);
    binding.pbkdf2(password, salt, iterations, keylen, digest, callback);
  },

  pbkdf2Sync: (password, salt, iterations, keylen, digest) =>
    binding.pbkdf2(password, salt, iterations, keylen, digest),

  hkdf(digest, ikm, salt, info, length, callback) {
    runHkdf(digest, ikm, salt, info, length, orIgnore(callback));
    requireFunction('callback', callback);
  },

  hkdfSync: (digest, ikm, salt, info, length) => runHkdf(digest, ikm, salt, info, length),

  scrypt(password, salt, keylen, options, callback) {
    if (callback === undefined) [options, callback] = [undefined, options];
    const inputs = checkScrypt(password, salt, keylen, options);
    binding.scrypt(...inputs, requireFunction('callback', callback));
  },

  scryptSync: (password, salt, keylen, options) =>
    binding.scrypt(...checkScrypt(password, salt, keylen, options)),

  argon2(algorithm, parameters, callback) {
    binding.argon2(...checkArgon2(algorithm, parameters), requireFunction('callback', callback));
  },

  argon2Sync: (algorithm, parameters) => binding.argon2(...checkArgon2(algorithm, parameters)),
};
