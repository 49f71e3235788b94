// node:_tls_common, an old name for a part of node:tls.
'use strict';

const { SecureContext, createSecureContext } = require('tls');

module.exports = { SecureContext, createSecureContext };
