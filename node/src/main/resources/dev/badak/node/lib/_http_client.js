// node:_http_client, an old name for a part of node:http.
'use strict';

const { ClientRequest } = require('http');

module.exports = { ClientRequest };
