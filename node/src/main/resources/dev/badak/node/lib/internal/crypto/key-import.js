// Turns whatever a program gives as an asymmetric key into the binding's handle.
'use strict';

const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { BINARY, isBinary, requireBinary, requireBytes } = require('internal/crypto/arguments');
const { keyObjectOf, stateOf, stateOfHandle, wrongType } = require('internal/crypto/keys');

const KEY_TYPES = `rsa rsa-pss dsa dh ec ed25519 ed448 x25519 x448 ml-dsa-44 ml-dsa-65 ml-dsa-87
  ml-kem-512 ml-kem-768 ml-kem-1024`.split(/\s+/);

const isData = (value) => typeof value === 'string' || isBinary(value);

function requireKeyType(name, type) {
  errors.requireString(name, type);
  if (type.startsWith('slh-dsa-')) throw errors.unsupported('SLH-DSA');
  if (KEY_TYPES.includes(type)) return type;
  throw errors.invalidValue(name, type, 'must be a supported key type');
}

function readRaw({ key, format, asymmetricKeyType, namedCurve }, needsPrivate) {
  const isPrivate = format !== 'raw-public';
  if (needsPrivate && !isPrivate) throw errors.invalidValue('key.format', format);
  const type = requireKeyType('key.asymmetricKeyType', asymmetricKeyType);
  require('internal/crypto/key-export').checkRawFormat(format, type);
  const kind =
    type === 'ec' ? binding.curveName(errors.requireString('key.namedCurve', namedCurve)) : type;
  const handle = binding.readRaw(kind, requireBinary('key.key', key), isPrivate);
  if (!handle) throw errors.typeError('ERR_INVALID_ARG_VALUE', 'Invalid key data');
  return handle;
}

function readJwk(jwk, needsPrivate) {
  const handle = binding.readJwk(errors.requireObject('key.key', jwk), !needsPrivate);
  if (needsPrivate && !binding.isPrivate(handle)) {
    throw errors.typeError('ERR_CRYPTO_INVALID_JWK', 'JWK does not contain private key material');
  }
  return handle;
}

function readFile({ key, format = 'pem', type, passphrase, encoding }, needsPrivate) {
  const data = requireBytes('key.key', key, encoding);
  if (passphrase !== undefined && !isData(passphrase)) {
    throw errors.invalidValue('key.passphrase', passphrase);
  }
  const secret = passphrase && requireBytes('key.passphrase', passphrase, encoding);
  if (format !== 'pem' && format !== 'der') throw errors.invalidValue('key.format', format);
  const types = ['pkcs1', 'pkcs8', 'sec1', ...(needsPrivate ? [] : ['spki'])];
  if (!types.includes(type) && (format === 'der' || type !== undefined)) {
    throw errors.invalidValue('key.type', type);
  }
  if (format === 'pem') return binding.readPem(data, secret, needsPrivate);
  const handle = binding.readDer(type, data, secret);
  if (needsPrivate && !binding.isPrivate(handle)) {
    throw errors.error('ERR_OSSL_ASN1_WRONG_TAG', 'The data is a public key, not a private one');
  }
  return handle;
}

const badKey = (key) => errors.invalidType('key', `of type string or ${BINARY}`, key);

/** A private key may stand for its public one. */
function handleOf(key, needsPrivate) {
  if (isData(key)) return binding.readPem(key, undefined, needsPrivate);
  if (typeof key !== 'object' || key === null) throw badKey(key);
  const state = stateOf(key) ?? stateOf(key.key);
  if (state !== undefined) {
    if (state.type === 'private' || (state.type === 'public' && !needsPrivate)) return state.handle;
    throw wrongType(state.type, needsPrivate ? 'private' : 'private or public');
  }
  if (key.format === 'jwk') return readJwk(key.key, needsPrivate);
  const isRaw = ['raw-public', 'raw-private', 'raw-seed'].includes(key.format);
  return (isRaw ? readRaw : readFile)(key, needsPrivate);
}

function createPrivateKey(key) {
  if (stateOf(key)) throw badKey(key);
  return keyObjectOf(stateOfHandle(handleOf(key, true)));
}

function createPublicKey(key) {
  // There is no point in making a public key from one.
  const isObject = Boolean(stateOf(key) ?? stateOf(key?.key));
  return keyObjectOf(stateOfHandle(binding.publicPart(handleOf(key, isObject))));
}

module.exports = { createPrivateKey, createPublicKey, handleOf, requireKeyType };
