// node:https: its agents' settings. Clients and servers are not supported.
'use strict';

const http = require('http');
const { declareMissing } = require('internal/missing');

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  http.Agent.call(this, { defaultPort: 443, protocol: 'https:', ...options });
}

Object.setPrototypeOf(Agent, http.Agent);
Object.setPrototypeOf(Agent.prototype, http.Agent.prototype);

exports.Agent = Agent;
exports.globalAgent = new Agent(http.globalAgent.options);
declareMissing(exports, 'https', 'createServer get request', {
  Server: () => require('tls').Server,
});
