// generateKey and generateKeyPair.
'use strict';

const { digestSize, randomBytes } = require('binding/crypto');
const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const {
  MAX_INT32, MAX_UINT32, incompatibleOptions, optional, requireBinary, requireOneOf, runJob,
} = require('internal/crypto/arguments');
const { exporterFor } = require('internal/crypto/key-export');
const { requireKeyType } = require('internal/crypto/key-import');
const { keyObjectOf, secretState, stateOfHandle } = require('internal/crypto/keys');

const { requireFunction, requireInteger, requireObject, requireString } = errors;

const modulusLengthOf = (options) =>
  requireInteger('options.modulusLength', options.modulusLength, 0, MAX_UINT32);

const countOf = (options, name, max = MAX_INT32) =>
  optional(requireInteger, `options.${name}`, options[name] ?? undefined, 0, max);

function digestOption(options, name, title) {
  const digest = optional(requireString, `options.${name}`, options[name]);
  if (digest !== undefined && digestSize(digest) === undefined) {
    throw errors.typeError('ERR_CRYPTO_INVALID_DIGEST', `Invalid ${title}: ${digest}`);
  }
  return digest;
}

/** For each type that has options, checks them and gives what the binding takes. */
const SETTINGS = {
  __proto__: null,

  rsa: (options) => ({
    bits: modulusLengthOf(options),
    exponent: BigInt(countOf(options, 'publicExponent', MAX_UINT32) ?? 0x10001),
  }),

  'rsa-pss': (options) => ({
    ...SETTINGS.rsa(options),
    saltLength: countOf(options, 'saltLength'),
    digest: digestOption(options, 'hashAlgorithm', 'digest'),
    maskDigest: digestOption(options, 'mgf1HashAlgorithm', 'MGF1 digest'),
  }),

  dsa: (options) =>
    ({ bits: modulusLengthOf(options), divisorBits: countOf(options, 'divisorLength') }),

  ec({ namedCurve, paramEncoding }) {
    requireString('options.namedCurve', namedCurve);
    if (!['named', 'explicit'].includes(paramEncoding ?? 'named')) {
      throw errors.invalidValue('options.paramEncoding', paramEncoding);
    }
    return { curve: binding.curveName(namedCurve), spellsOutCurve: paramEncoding === 'explicit' };
  },

  dh(options) {
    const [first, second] = ['group', 'prime', 'primeLength', 'generator'].filter(
      (name) => (options[name] ?? undefined) !== undefined,
    );
    if (first === undefined || first === 'generator') {
      const message = 'At least one of the group, prime, or primeLength options is required';
      throw errors.typeError('ERR_MISSING_OPTION', message);
    }
    if (second && (first === 'group' || second !== 'generator')) {
      throw incompatibleOptions(first, second);
    }
    const generator = countOf(options, 'generator') ?? 2;
    if (first === 'primeLength') return { bits: countOf(options, first), generator };
    const prime =
      first === 'group'
        ? binding.groupPrime(requireString('options.group', options.group))
        : requireBinary('options.prime', options.prime);
    return { prime, generator };
  },
};

function converterFor(options, half, type) {
  const name = `options.${half}KeyEncoding`;
  const encoding = options[`${half}KeyEncoding`] ?? undefined;
  if (encoding === undefined) return (handle) => keyObjectOf(stateOfHandle(handle));
  if (typeof encoding !== 'object') throw errors.invalidValue(name, encoding);
  return exporterFor(name, encoding, half, type);
}

function makePair(type, options, callback) {
  requireKeyType('type', type);
  const given = requireObject('options', options === undefined && !SETTINGS[type] ? {} : options);
  const [toPublic, toPrivate] = ['public', 'private'].map((half) =>
    converterFor(given, half, type));
  const settings = SETTINGS[type]?.(given) ?? {};
  return runJob(
    callback,
    (done) => binding.generate(type, settings, done),
    (key) => ({ publicKey: toPublic(binding.publicPart(key)), privateKey: toPrivate(key) }),
  );
}

function generateKeyPair(type, options, callback) {
  if (typeof options === 'function') [options, callback] = [undefined, options];
  requireFunction('callback', callback);
  makePair(type, options, (error, pair) =>
    (error ? callback(error) : callback(null, pair.publicKey, pair.privateKey)));
}

Object.defineProperty(generateKeyPair, Symbol.for('nodejs.util.promisify.custom'), {
  value: (type, options) => new Promise((resolve, reject) => {
    makePair(type, options, (error, pair) => (error ? reject(error) : resolve(pair)));
  }),
});

function makeSecret(type, options, callback) {
  requireString('type', type);
  const { length } = requireObject('options', options);
  if (type === 'hmac') requireInteger('options.length', length, 8, MAX_INT32);
  else if (type === 'aes') requireOneOf('options.length', length, [128, 192, 256]);
  else throw errors.invalidValue('type', type, 'must be a supported key type');
  const job = (done) => randomBytes(length >> 3, done);
  return runJob(callback, job, (bytes) => keyObjectOf(secretState(bytes)));
}

module.exports = {
  generateKey(type, options, callback) {
    if (typeof options === 'function') [options, callback] = [undefined, options];
    makeSecret(type, options, requireFunction('callback', callback));
  },
  generateKeyPair,
  generateKeyPairSync: (type, options) => makePair(type, options),
  generateKeySync: (type, options) => makeSecret(type, options),
};
