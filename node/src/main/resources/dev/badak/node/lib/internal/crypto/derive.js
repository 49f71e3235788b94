// Key derivation, in its two forms.
'use strict';

const binding = require('binding/crypto');
const { requireFunction, requireString } = require('binding/errors');
const { secretOf } = require('internal/crypto/keys');

module.exports = {
  pbkdf2(password, salt, iterations, keylen, digest, callback) {
    requireString('digest', typeof digest === 'function' ? undefined : digest);
    binding.pbkdf2(
      password,
      salt,
      iterations,
      keylen,
      digest,
      requireFunction('callback', callback),
    );
  },

  pbkdf2Sync(password, salt, iterations, keylen, digest) {
    return binding.pbkdf2(password, salt, iterations, keylen, digest);
  },

  hkdf(digest, ikm, salt, info, length, callback) {
    // Faults in the other arguments are reported first, and this is too quick to mind wasting.
    binding.hkdf(digest, secretOf(ikm), salt, info, length, callback);
    requireFunction('callback', callback);
  },

  hkdfSync(digest, ikm, salt, info, length) {
    return binding.hkdf(digest, secretOf(ikm), salt, info, length);
  },
};
