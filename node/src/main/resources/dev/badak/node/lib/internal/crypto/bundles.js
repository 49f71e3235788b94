// The formats that carry a key together with something else: SPKAC and PKCS #12.
'use strict';

const { copyBytes } = require('binding/crypto');
const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { Buffer } = require('buffer');
const { decode, optional, requireBinary, requireBytes } = require('internal/crypto/arguments');
const { keyObjectOf, stateOfHandle } = require('internal/crypto/keys');
const { X509Certificate } = require('internal/crypto/x509');

function readSpkac(spkac, encoding) {
  const base64 = copyBytes('spkac', decode(spkac, encoding)).toString('latin1');
  return binding.readSpkac(Buffer.from(base64, 'base64'));
}

function Certificate() {
  if (!(this instanceof Certificate)) return new Certificate();
}

const SPKAC_METHODS = {
  exportChallenge: (spkac, encoding) => readSpkac(spkac, encoding)?.challenge ?? '',

  exportPublicKey(spkac, encoding) {
    const request = readSpkac(spkac, encoding);
    return request ? Buffer.from(request.publicKey) : '';
  },

  verifySpkac: (spkac, encoding) => readSpkac(spkac, encoding)?.isValid ?? false,
};

Object.assign(Certificate, SPKAC_METHODS);
Object.assign(Certificate.prototype, SPKAC_METHODS);

function parsePKCS12(bundle, options = {}) {
  requireBinary('bundle', bundle);
  const { passphrase } = errors.requireObject('options', options);
  const secret = optional(requireBytes, 'options.passphrase', passphrase);
  const { key, certificate, others } = binding.readPkcs12(bundle, secret);
  return {
    privateKey: key ? keyObjectOf(stateOfHandle(key)) : null,
    certificate: certificate ? new X509Certificate(certificate) : null,
    additionalCertificates: others.map((der) => new X509Certificate(der)),
  };
}

module.exports = { Certificate, parsePKCS12 };
