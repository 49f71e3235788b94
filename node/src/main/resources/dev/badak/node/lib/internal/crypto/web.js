// The global `crypto`: https://w3c.github.io/webcrypto/
'use strict';

const binding = require('binding/crypto');
const { defineLazy } = require('binding/lazy');
const { getRandomValues } = require('internal/crypto/random');
const {
  brand, defineInterface, illegalConstructor, requireArguments,
} = require('internal/web/interface');

const cryptos = brand('Crypto');

class Crypto {
  constructor() {
    throw illegalConstructor();
  }

  get subtle() {
    cryptos.of(this);
    return exports.subtle;
  }

  getRandomValues(array) {
    cryptos.of(this);
    requireArguments(arguments.length, 'array');
    return getRandomValues(array);
  }

  randomUUID() {
    cryptos.of(this);
    return binding.randomUUID();
  }
}

defineInterface(Crypto);

const webcrypto = cryptos.attach(Object.create(Crypto.prototype), {});

Object.assign(exports, { Crypto, crypto: webcrypto, webcrypto });

// Most programs want only random values.
defineLazy(exports, 'CryptoKey', () => require('internal/crypto/web/crypto-key').CryptoKey);
defineLazy(exports, 'SubtleCrypto', () => require('internal/crypto/web/subtle').SubtleCrypto);
defineLazy(exports, 'subtle', () => require('internal/crypto/web/subtle').subtle);
