// node:https: the server and the client of node:http, over TLS.
'use strict';

const { defineLazy } = require('binding/lazy');

const agentClass = () => require('internal/http/secure-agent').Agent;

defineLazy(exports, 'Agent', agentClass);
defineLazy(exports, 'globalAgent', () =>
  require('internal/http/agent').createGlobalAgent(agentClass()));
defineLazy(exports, 'Server', () => require('internal/http/secure-server').Server);

exports.createServer = function createServer(options, listener) {
  return new (require('internal/http/secure-server').Server)(options, listener);
};

function request(...values) {
  const [options, callback] = require('internal/http/target').readArguments(...values);
  options._defaultAgent = exports.globalAgent;
  return new (require('internal/http/request').ClientRequest)(options, undefined, callback);
}
exports.request = request;

exports.get = function get(url, options, callback) {
  return request(url, options, callback).end();
};
