// The encodings in which a key may be asked for. They are checked apart from their use, because
// generateKeyPair must refuse a bad one before it has a key.
'use strict';

const ciphers = require('binding/crypto/ciphers');
const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { isBinary, requireBytes, requireOneOf } = require('internal/crypto/arguments');

const STRUCTURES = { public: ['pkcs1', 'spki'], private: ['pkcs1', 'pkcs8', 'sec1'] };
const RAW_FORMATS = { public: ['raw-public'], private: ['raw-private', 'raw-seed'] };
const POINT_FORMS = { __proto__: null, compressed: 2, uncompressed: 4, hybrid: 6 };

const incompatible = (problem) =>
  errors.error('ERR_CRYPTO_INCOMPATIBLE_KEY_OPTIONS', `The selected key encoding ${problem}`);

/** Curves have a raw private key, lattices have a seed, and the rest have no raw form. */
function checkRawFormat(format, keyType) {
  const secret = keyType.startsWith('ml-') ? 'raw-seed' : 'raw-private';
  if (/^(rsa|dsa|dh)/.test(keyType) || (format !== 'raw-public' && format !== secret)) {
    throw incompatible('is incompatible with the key type');
  }
}

function checkStructure(name, type, half, keyType) {
  if (!STRUCTURES[half].includes(type)) throw errors.invalidValue(`${name}.type`, type);
  if (type === 'pkcs1' && keyType !== 'rsa') {
    throw incompatible('pkcs1 can only be used for RSA keys.');
  }
  if (type === 'sec1' && keyType !== 'ec') throw incompatible('sec1 can only be used for EC keys.');
}

function protectionOf(name, { format, type, cipher, passphrase, encoding }) {
  if ((cipher ?? undefined) === undefined && passphrase === undefined) return {};
  if (format !== 'pem' && type !== 'pkcs8') {
    throw incompatible(`${format === 'der' ? type : format} does not support encryption.`);
  }
  if (typeof cipher !== 'string') throw errors.invalidValue(`${name}.cipher`, cipher);
  if (typeof passphrase !== 'string' && !isBinary(passphrase)) {
    throw errors.invalidValue(`${name}.passphrase`, passphrase);
  }
  if (!ciphers.describe(cipher)) throw errors.error('ERR_CRYPTO_UNKNOWN_CIPHER', 'Unknown cipher');
  return { cipher, passphrase: requireBytes('passphrase', passphrase, encoding) };
}

/** Gives the function that exports a handle. `half` is 'public' or 'private'. */
function exporterFor(name, options, half, keyType) {
  const { format, type } = options;
  const protect = () => (half === 'private' ? protectionOf(name, options) : {});
  if (format === 'pem' || format === 'der') {
    checkStructure(name, type, half, keyType);
    const encoding = { format, type, ...protect() };
    return (handle) => binding.write(handle, encoding);
  }
  if (format !== 'jwk' && !RAW_FORMATS[half].includes(format)) {
    throw errors.invalidValue(`${name}.format`, format);
  }
  // These formats cannot be encrypted, and a request for that must not be passed over.
  if (half === 'private') protectionOf(name, { ...options, type: undefined });
  if (format === 'jwk') return binding.writeJwk;
  checkRawFormat(format, keyType);
  if (half === 'private') return binding.writeRawSecret;
  if (keyType === 'ec') {
    requireOneOf(`${name}.type`, type, [undefined, 'compressed', 'uncompressed']);
  }
  return (handle) => binding.writeRawPublic(handle, POINT_FORMS[type]);
}

module.exports = { POINT_FORMS, checkRawFormat, exporterFor };
