// node:dgram: UDP sockets.
'use strict';

const Socket = require('internal/dgram/socket');

module.exports = { createSocket: (type, listener) => new Socket(type, listener), Socket };
