// The functions that pass a secret between two parties: by encryption, agreement or encapsulation.
'use strict';

const { digestSize } = require('binding/crypto');
const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { optional, optionalCallback, requireBytes, runJob } = require('internal/crypto/arguments');
const { RSA_PKCS1_OAEP_PADDING, RSA_PKCS1_PADDING } = require('internal/crypto/constants');
const { handleOf } = require('internal/crypto/key-import');

const AGREEING_TYPES = ['dh', 'ec', 'x25519', 'x448'];

function digestOption(options, name) {
  const digest = optional(errors.requireString, `key.${name}`, options?.[name]);
  if (digest !== undefined && digestSize(digest) === undefined) {
    throw errors.error('ERR_OSSL_EVP_INVALID_DIGEST', 'Invalid digest used');
  }
  return digest;
}

for (const [operation, usualPadding] of [
  ['publicEncrypt', RSA_PKCS1_OAEP_PADDING],
  ['privateDecrypt', RSA_PKCS1_OAEP_PADDING],
  ['privateEncrypt', RSA_PKCS1_PADDING],
  ['publicDecrypt', RSA_PKCS1_PADDING],
]) {
  exports[operation] = (key, buffer) => {
    const options = {
      operation,
      padding: errors.requireInteger('key.padding', key?.padding || usualPadding),
      digest: digestOption(key, 'oaepHash'),
      maskDigest: digestOption(key, 'mgf1Hash'),
      label: optional(requireBytes, 'key.oaepLabel', key?.oaepLabel, key?.encoding),
      key: handleOf(key, operation.startsWith('private')),
    };
    return binding.applyRsa(options, requireBytes('buffer', buffer, key.encoding));
  };
}

exports.diffieHellman = function diffieHellman(options, callback) {
  errors.requireObject('options', options);
  optionalCallback(callback);
  const [ours, theirs] = ['privateKey', 'publicKey'].map((name) => {
    if (options[name] === undefined) throw errors.invalidValue(`options.${name}`, undefined);
    return handleOf(options[name], name === 'privateKey');
  });
  const [ourType, theirType] = [binding.typeOf(ours), binding.typeOf(theirs)];
  if (ourType !== theirType || !AGREEING_TYPES.includes(ourType)) {
    const message = `Incompatible key types for Diffie-Hellman: ${ourType} and ${theirType}`;
    throw errors.error('ERR_CRYPTO_INCOMPATIBLE_KEY', message);
  }
  return binding.agree(ours, theirs, callback);
};

exports.encapsulate = function encapsulate(key, callback) {
  return runJob(
    optionalCallback(callback),
    (done) => binding.encapsulate(handleOf(key, false), done),
    ([sharedKey, ciphertext]) => ({ sharedKey, ciphertext }),
  );
};

exports.decapsulate = function decapsulate(key, ciphertext, callback) {
  optionalCallback(callback);
  return binding.decapsulate(handleOf(key, true), requireBytes('ciphertext', ciphertext), callback);
};
