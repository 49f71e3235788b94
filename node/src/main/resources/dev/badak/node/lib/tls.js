// node:tls.
'use strict';

const { invalidType, invalidValue, requireArray, requireString } = require('binding/errors');
const flags = require('binding/flags');
const { defineLazy } = require('binding/lazy');

const flagged = (limit, versions) =>
  versions.find((version) => flags[`--tls-${limit}-v1.${version}`]);

/** The certificates of each kind, as PEM. */
const authorities = new Map();

function getCACertificates(type = 'default') {
  if (!['default', 'bundled', 'system', 'extra'].includes(requireString('type', type))) {
    throw invalidValue('type', type);
  }
  if (!authorities.has(type)) {
    authorities.set(type, Object.freeze(require('binding/tls').roots(type)));
  }
  return authorities.get(type);
}

function setDefaultCACertificates(certs) {
  for (const [index, pem] of requireArray('certs', certs).entries()) {
    if (typeof pem !== 'string' && !ArrayBuffer.isView(pem)) {
      const expected = 'of type string or an instance of ArrayBufferView';
      throw invalidType(`certs[${index}]`, expected, pem);
    }
  }
  require('binding/tls').setDefaultRoots(certs);
  authorities.delete('default');
}

Object.assign(exports, {
  CLIENT_RENEG_LIMIT: 3,
  CLIENT_RENEG_WINDOW: 600,
  DEFAULT_CIPHERS: require('internal/crypto/constants').defaultCipherList,
  DEFAULT_ECDH_CURVE: 'auto',
  DEFAULT_MIN_VERSION: `TLSv1.${flagged('min', ['0', '1', '2', '3']) ?? 2}`.replace('.0', ''),
  DEFAULT_MAX_VERSION: `TLSv1.${flagged('max', ['3', '2']) ?? 3}`,
  getCiphers: () => require('internal/tls/ciphers').cipherNames(),
  getCertificateCompressionAlgorithms: () => [],
  getCACertificates,
  setDefaultCACertificates,
});

Object.defineProperty(exports, 'rootCertificates', {
  enumerable: true,
  get: () => getCACertificates('bundled'),
});

// Many packages require this module and never use it.
for (const [part, names] of Object.entries({
  alpn: ['convertALPNProtocols'],
  identity: ['checkServerIdentity'],
  context: ['createSecureContext', 'SecureContext'],
  socket: ['TLSSocket'],
  server: ['Server', 'createServer'],
  client: ['connect'],
})) {
  for (const name of names) defineLazy(exports, name, () => require(`internal/tls/${part}`)[name]);
}
