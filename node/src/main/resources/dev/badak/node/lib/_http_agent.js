// node:_http_agent, an old name for a part of node:http.
'use strict';

const { Agent, globalAgent } = require('http');

module.exports = { Agent, globalAgent };
