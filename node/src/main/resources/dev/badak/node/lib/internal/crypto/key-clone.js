// Keys and certificates as plain data, in which form they cross to another thread.
'use strict';

const { copyBytes } = require('binding/crypto');
const {
  cryptoKeys, keyObjectOf, keys, secretState, stateOfHandle,
} = require('internal/crypto/keys');

const STRUCTURES = { public: 'spki', private: 'pkcs8' };

const binding = () => require('binding/crypto/keys');

const flatten = ({ type, bytes, handle }) =>
  [type, bytes ?? binding().write(handle, { format: 'der', type: STRUCTURES[type] })];

const restore = ([type, bytes]) =>
  (type === 'secret'
    ? secretState(copyBytes('key', bytes))
    : stateOfHandle(binding().readDer(STRUCTURES[type], bytes)));

/** For each class, `describe` gives undefined for an object that only looks like an instance. */
module.exports = {
  KeyObject: {
    describe: (object) => keys.find(object) && flatten(keys.of(object)),
    revive: (data) => keyObjectOf(restore(data)),
  },

  CryptoKey: {
    describe(object) {
      const state = cryptoKeys.find(object);
      return state && [flatten(state.key), state.algorithm, state.extractable, state.usages];
    },
    revive: ([data, ...rest]) =>
      require('internal/crypto/web/crypto-key').createCryptoKey(restore(data), ...rest),
  },

  X509Certificate: {
    describe: (object) => require('internal/crypto/x509').certificates.find(object) && object.raw,
    revive: (der) => require('internal/crypto/x509').withIssuer(der, undefined),
  },
};
