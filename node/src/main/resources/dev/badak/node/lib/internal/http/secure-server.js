// https.Server.
'use strict';

const { constructServer, deriveServer } = require('internal/http/server');
const tls = require('tls');

function transportOf(options) {
  const choosesProtocol = options.ALPNProtocols || options.ALPNCallback;
  return { noDelay: true, ...options, ...(choosesProtocol ? {} : { ALPNProtocols: ['http/1.1'] }) };
}

function onHandshakeError(failure, socket) {
  if (!this.emit('clientError', failure, socket)) socket.destroy(failure);
}

function Server(options, listener) {
  if (!(this instanceof Server)) return new Server(options, listener);
  constructServer(this, tls.Server, 'secureConnection', transportOf, options, listener);
  this.on('tlsClientError', onHandshakeError);
}
deriveServer(Server, tls.Server);

module.exports = { Server };
