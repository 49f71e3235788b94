// node:http2, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

exports.constants = require('internal/http/http2-constants');
exports.sensitiveHeaders = Symbol('sensitiveHeaders');
declareMissing(
  exports,
  'http2',
  `connect createSecureServer createServer getDefaultSettings getPackedSettings
  getUnpackedSettings performServerHandshake`,
  {
    Http2ServerRequest: () => require('stream').Readable,
    Http2ServerResponse: () => require('stream').Stream,
  },
);
