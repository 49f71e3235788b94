// node:_http_server, an old name for a part of node:http.
'use strict';

const { STATUS_CODES, Server, ServerResponse, _connectionListener } = require('http');
const { RESPONSE_CLASS, SWEEPER } = require('internal/http/keys');

module.exports = {
  STATUS_CODES,
  Server,
  ServerResponse,
  _connectionListener,
  kConnectionsCheckingInterval: SWEEPER,
  kServerResponse: RESPONSE_CLASS,
};
