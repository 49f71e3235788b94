// node:_http_incoming, an old name for a part of node:http.
'use strict';

const { IncomingMessage } = require('http');

module.exports = { IncomingMessage };
