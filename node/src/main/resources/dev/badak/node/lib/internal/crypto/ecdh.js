// The ECDH class.
'use strict';

const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { encode, requireBytes } = require('internal/crypto/arguments');
const { POINT_FORMS } = require('internal/crypto/key-export');

const STATE = Symbol('state');

const failed = (message) =>
  Object.assign(new Error(message), { code: 'ERR_CRYPTO_OPERATION_FAILED' });

function formOf(format) {
  const form = POINT_FORMS[format || 'uncompressed'];
  if (form) return form;
  throw errors.typeError('ERR_CRYPTO_ECDH_INVALID_FORMAT', `Invalid ECDH format: ${format}`);
}

function pointOf(curve, bytes) {
  const point = binding.readRaw(curve, bytes, false);
  if (!point) throw failed('Failed to convert Buffer to EC_POINT');
  return point;
}

function ECDH(curve) {
  if (!(this instanceof ECDH)) return new ECDH(curve);
  const name = binding.curveName(errors.requireString('curve', curve));
  this[STATE] = { curve: name, privateKey: undefined, publicKey: undefined };
}

ECDH.convertKey = function convertKey(key, curve, inputEncoding, outputEncoding, format) {
  errors.requireString('curve', curve);
  const bytes = requireBytes('key', key, inputEncoding);
  const [name, form] = [binding.curveName(curve), formOf(format)];
  if (bytes.byteLength === 0) return '';
  return encode(binding.writeRawPublic(pointOf(name, bytes), form), outputEncoding);
};

Object.assign(ECDH.prototype, {
  generateKeys(encoding, format) {
    const state = this[STATE];
    state.privateKey = state.publicKey = binding.generate('ec', { curve: state.curve });
    return this.getPublicKey(encoding, format);
  },

  computeSecret(key, inputEncoding, outputEncoding) {
    const { curve, privateKey, publicKey } = this[STATE];
    const theirs = binding.readRaw(curve, requireBytes('key', key, inputEncoding), false);
    if (!privateKey || !binding.matches(privateKey, publicKey)) {
      throw errors.rangeError('ERR_CRYPTO_INVALID_KEYPAIR', 'Invalid key pair');
    }
    if (!theirs) {
      const message = 'Public key is not valid for specified curve';
      throw errors.error('ERR_CRYPTO_ECDH_INVALID_PUBLIC_KEY', message);
    }
    return encode(binding.agree(privateKey, theirs), outputEncoding);
  },

  getPrivateKey(encoding) {
    const { privateKey } = this[STATE];
    if (!privateKey) throw failed('Failed to get ECDH private key');
    const bytes = binding.writeRawSecret(privateKey);
    return encode(bytes.subarray(bytes.findIndex((byte) => byte !== 0)), encoding);
  },

  getPublicKey(encoding, format) {
    const [form, { publicKey }] = [formOf(format), this[STATE]];
    if (!publicKey) throw failed('Failed to get ECDH public key');
    return encode(binding.writeRawPublic(publicKey, form), encoding);
  },

  setPrivateKey(key, encoding) {
    const state = this[STATE];
    const pair = binding.readRaw(state.curve, requireBytes('key', key, encoding), true);
    if (!pair) {
      const message = 'Private key is not valid for specified curve.';
      throw errors.rangeError('ERR_CRYPTO_INVALID_KEYTYPE', message);
    }
    state.privateKey = state.publicKey = pair;
    return this;
  },

  setPublicKey: require('util').deprecate(function setPublicKey(key, encoding) {
    this[STATE].publicKey = pointOf(this[STATE].curve, requireBytes('key', key, encoding));
    return this;
  }, 'ecdh.setPublicKey() is deprecated.', 'DEP0031'),
});

module.exports = { ECDH, createECDH: (curve) => new ECDH(curve), getCurves: binding.getCurves };
