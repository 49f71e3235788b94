// The global `crypto`: https://w3c.github.io/webcrypto/
'use strict';

const binding = require('binding/crypto');
const { unsupported } = require('binding/errors');
const { getRandomValues } = require('internal/crypto/random');
const { defineInterface, illegalConstructor, requireArguments } = require('internal/web/interface');

const DIGESTS = ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512', 'SHA3-256', 'SHA3-384', 'SHA3-512'];

const MISSING = `decapsulateBits decapsulateKey decrypt deriveBits deriveKey encapsulateBits
  encapsulateKey encrypt exportKey generateKey getPublicKey importKey sign unwrapKey verify
  wrapKey`;

class CryptoKey {
  constructor() {
    throw illegalConstructor();
  }
}

class SubtleCrypto {
  constructor() {
    throw illegalConstructor();
  }

  async digest(algorithm, data) {
    requireArguments(arguments.length, 'algorithm', 'data');
    const name = `${algorithm?.name ?? algorithm}`.toUpperCase();
    if (!DIGESTS.includes(name))
      throw new DOMException('Unrecognized algorithm name', 'NotSupportedError');
    return new Promise((resolve) => binding.digest(name, data, (_, result) => resolve(result)));
  }
}

for (const name of MISSING.split(/\s+/)) {
  SubtleCrypto.prototype[name] = () => Promise.reject(unsupported(`crypto.subtle.${name}`));
}

const subtle = Object.create(SubtleCrypto.prototype);

class Crypto {
  constructor() {
    throw illegalConstructor();
  }

  get subtle() {
    return subtle;
  }

  getRandomValues(array) {
    requireArguments(arguments.length, 'array');
    return getRandomValues(array);
  }

  randomUUID() {
    return binding.randomUUID();
  }
}

for (const Class of [Crypto, CryptoKey, SubtleCrypto]) defineInterface(Class);

const webcrypto = Object.create(Crypto.prototype);

module.exports = { Crypto, CryptoKey, SubtleCrypto, crypto: webcrypto, subtle, webcrypto };
