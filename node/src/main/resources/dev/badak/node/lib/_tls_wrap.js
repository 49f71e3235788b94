// node:_tls_wrap, an old name for a part of node:tls.
'use strict';

const { Server, TLSSocket, connect, createServer } = require('tls');

module.exports = { Server, TLSSocket, connect, createServer };
