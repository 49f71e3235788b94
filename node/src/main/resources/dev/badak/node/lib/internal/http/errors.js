// The errors that several parts of HTTP make.
'use strict';

const { error, rangeError } = require('binding/errors');

module.exports = {
  /** `action` is what the program tried to do with them. */
  headersSent: action =>
    error('ERR_HTTP_HEADERS_SENT', `Cannot ${action} headers after they are sent to the client`),

  invalidStatus: code => rangeError(
      'ERR_HTTP_INVALID_STATUS_CODE',
      `Invalid status code: ${typeof code === 'string' ? code : require('util').inspect(code)}`),

  connectionReset: message => Object.assign(new Error(message), { code: 'ECONNRESET' }),

  ignore() {},
};
