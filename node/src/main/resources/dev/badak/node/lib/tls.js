// node:tls, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

Object.assign(exports, {
  CLIENT_RENEG_LIMIT: 3,
  CLIENT_RENEG_WINDOW: 600,
  DEFAULT_ECDH_CURVE: 'auto',
  DEFAULT_MIN_VERSION: 'TLSv1.2',
  DEFAULT_MAX_VERSION: 'TLSv1.3',
  DEFAULT_CIPHERS: '',
  rootCertificates: Object.freeze([]),
});

declareMissing(
  exports,
  'tls',
  `SecureContext checkServerIdentity connect convertALPNProtocols createSecureContext createServer
  getCACertificates getCertificateCompressionAlgorithms getCiphers setDefaultCACertificates`,
  { Server: () => require('net').Server, TLSSocket: () => require('net').Socket },
);
