// node:_http_server, an old name for a part of node:http.
'use strict';

const { STATUS_CODES, Server, ServerResponse } = require('http');

module.exports = { STATUS_CODES, Server, ServerResponse };
