// CryptoKey: a key, with the algorithm and the uses to which it is bound.
'use strict';

const { cryptoKeys, isSameKey } = require('internal/crypto/keys');
const { defineInterface, illegalConstructor } = require('internal/web/interface');

/** Programs get copies, so that nothing they do to one changes what the key may do. */
function copyOfAlgorithm(algorithm) {
  const copy = { ...algorithm };
  if (copy.hash) copy.hash = { ...copy.hash };
  if (copy.publicExponent) copy.publicExponent = new Uint8Array(copy.publicExponent);
  return copy;
}

class CryptoKey {
  constructor() {
    throw illegalConstructor();
  }

  get type() {
    return cryptoKeys.of(this).key.type;
  }

  get extractable() {
    return cryptoKeys.of(this).extractable;
  }

  get algorithm() {
    const state = cryptoKeys.of(this);
    return (state.shownAlgorithm ??= copyOfAlgorithm(state.algorithm));
  }

  get usages() {
    const state = cryptoKeys.of(this);
    return (state.shownUsages ??= [...state.usages]);
  }
}

defineInterface(CryptoKey, ({ type, extractable, algorithm, usages }) =>
  ({ type, extractable, algorithm, usages }));

/** `key` is the state that a KeyObject would have. */
function createCryptoKey(key, algorithm, extractable, usages) {
  const state = { key, algorithm, extractable, usages };
  return cryptoKeys.attach(Object.create(CryptoKey.prototype), state);
}

/** For deep comparison. */
function areEqual(first, second) {
  const [a, b] = [cryptoKeys.find(first), cryptoKeys.find(second)];
  if (!a || !b) return a === b;
  const limitsOf = ({ algorithm, extractable, usages }) => [algorithm, extractable, usages];
  return isSameKey(a.key, b.key) && require('util').isDeepStrictEqual(limitsOf(a), limitsOf(b));
}

module.exports = { CryptoKey, areEqual, createCryptoKey };
