// node:crypto. Each family of functions is a file in internal/crypto, loaded when it is first read.
'use strict';

const binding = require('binding/crypto');
const { defineLazy } = require('binding/lazy');
const { declareMissing } = require('internal/missing');

const SOURCES = {
  derive: 'hkdf hkdfSync pbkdf2 pbkdf2Sync',
  digest: 'hash',
  hash: 'Hash Hmac createHash createHmac',
  keys: 'KeyObject createSecretKey',
  random: 'getRandomValues randomBytes randomFill randomFillSync randomInt randomUUID randomUUIDv7',
  web: 'subtle webcrypto',
};

for (const [file, names] of Object.entries(SOURCES)) {
  for (const name of names.split(' ')) {
    defineLazy(exports, name, () => require(`internal/crypto/${file}`)[name]);
  }
}

defineLazy(exports, 'constants', () => require('internal/crypto/constants'));

for (const name of ['pseudoRandomBytes', 'prng', 'rng']) {
  Object.defineProperty(exports, name, { configurable: true, get: () => exports.randomBytes });
}

Object.assign(exports, {
  getCiphers: () => [],
  getCurves: () => [],
  getFips: () => 0,
  getHashes: binding.getHashes,
  timingSafeEqual: binding.timingSafeEqual,
});

declareMissing(
  exports,
  'crypto',
  `Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH Sign Verify X509Certificate
  argon2 argon2Sync checkPrime checkPrimeSync createCipheriv createDecipheriv createDiffieHellman
  createDiffieHellmanGroup createECDH createMac createPrivateKey createPublicKey createSign
  createVerify decapsulate diffieHellman encapsulate generateKey generateKeyPair generateKeyPairSync
  generateKeySync generatePrime generatePrimeSync getCipherInfo getDiffieHellman getMacs
  parsePKCS12 privateDecrypt privateEncrypt publicDecrypt publicEncrypt scrypt scryptSync
  secureHeapUsed setEngine setFips sign verify`,
);
