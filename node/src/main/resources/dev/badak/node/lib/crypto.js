// node:crypto. Each family of functions is a file in internal/crypto, loaded when it is first read.
'use strict';

const binding = require('binding/crypto');
const { unsupported } = require('binding/errors');
const { defineLazy } = require('binding/lazy');
const { declareMissing } = require('internal/missing');

const SOURCES = {
  bundles: 'Certificate parsePKCS12',
  cipher: 'Cipheriv Decipheriv createCipheriv createDecipheriv getCipherInfo getCiphers',
  derive: 'argon2 argon2Sync hkdf hkdfSync pbkdf2 pbkdf2Sync scrypt scryptSync',
  'diffie-hellman': `DiffieHellman DiffieHellmanGroup createDiffieHellman createDiffieHellmanGroup
    getDiffieHellman`,
  digest: 'hash',
  ecdh: 'ECDH createECDH getCurves',
  exchange: `decapsulate diffieHellman encapsulate privateDecrypt privateEncrypt publicDecrypt
    publicEncrypt`,
  hash: 'Hash Hmac createHash createHmac',
  'key-generation': 'generateKey generateKeyPair generateKeyPairSync generateKeySync',
  'key-import': 'createPrivateKey createPublicKey',
  keys: 'KeyObject createSecretKey',
  primes: 'checkPrime checkPrimeSync generatePrime generatePrimeSync',
  random: 'getRandomValues randomBytes randomFill randomFillSync randomInt randomUUID randomUUIDv7',
  sign: 'Sign Verify createSign createVerify sign verify',
  web: 'subtle webcrypto',
  x509: 'X509Certificate',
};

for (const [file, names] of Object.entries(SOURCES)) {
  for (const name of names.split(/\s+/)) {
    defineLazy(exports, name, () => require(`internal/crypto/${file}`)[name]);
  }
}

defineLazy(exports, 'constants', () => require('internal/crypto/constants'));

for (const name of ['pseudoRandomBytes', 'prng', 'rng']) {
  Object.defineProperty(exports, name, { configurable: true, get: () => exports.randomBytes });
}

Object.assign(exports, {
  getFips: () => 0,
  getHashes: binding.getHashes,
  secureHeapUsed: () => ({ total: 0, used: 0, utilization: NaN, min: 2 }),
  timingSafeEqual: binding.timingSafeEqual,

  setFips(isOn) {
    if (isOn) throw unsupported('FIPS mode');
  },
});

Object.defineProperty(exports, 'fips', { get: exports.getFips, set: exports.setFips });

declareMissing(exports, 'crypto', 'createMac getMacs setEngine');
