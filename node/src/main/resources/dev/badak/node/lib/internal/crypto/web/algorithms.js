// Finds Web Crypto's algorithms by name. Each is an object with:
//   name, and parameters: for each operation that it supports, the members that this takes
//   usages: for each type of key that it has, what one may be used for
//   describe(parameters, key): checks a key, and gives the rest of CryptoKey's `algorithm`
//   jwkName(algorithm), if a JWK names it; and rawFormats
//   check(parameters, length), if it has one: throws for what an operation is sure to refuse
//   a method for each operation, which takes the parameters first
'use strict';

const { finishWith, startHash } = require('binding/crypto');
const {
  dictionary, identifier, perform, refuse, text,
} = require('internal/crypto/web/conversions');

const DIGESTS = ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512', 'SHA3-256', 'SHA3-384', 'SHA3-512'];

const digestNamed = (name) => ({
  name,
  parameters: { digest: {} },
  digest: (data) => perform((done) => finishWith(startHash(name), data, done)),
});

const among = (file, name) =>
  require(`internal/crypto/web/${file}`).find((entry) => entry.name.toUpperCase() === name);

/** Loads only as many families as it must. */
function algorithmNamed(given) {
  const name = given.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  if (DIGESTS.includes(name)) return digestNamed(name);
  return among('ciphers', name) ?? among('secrets', name) ?? among('key-pairs', name);
}

/** Gives the algorithm, and its parameters for the operation. */
function normalize(value, operation) {
  const given = typeof value === 'string' ? { name: value } : value;
  const where = 'passed algorithm';
  const algorithm = algorithmNamed(dictionary({ name: text })(given, where).name);
  const members = algorithm?.parameters[operation];
  if (!members) throw refuse.NotSupported('Unrecognized algorithm name');
  return [algorithm, dictionary(members)(given, where)];
}

/** Keys are wrapped by encryption, for which AES-KW alone has no other use. */
function normalizeWrapping(value, usage, operation) {
  try {
    return normalize(value, usage);
  } catch {
    return normalize(value, operation);
  }
}

/** The conversion for a member that names a digest. */
const hash = (value) => ({ name: normalize(identifier(value), 'digest')[0].name });

/** What a digest adds to a JWK's `alg`, as the 256 of RS256. JWK has no names for SHA-3. */
const jwkSuffixOf = ({ name }) => (name.startsWith('SHA-') ? name.slice(4) : undefined);

module.exports = { algorithmNamed, hash, jwkSuffixOf, normalize, normalizeWrapping };
