// node:http. The server and the client each load when a program first names them.
'use strict';

const { requireInteger, requireObject } = require('binding/errors');
const wire = require('binding/http');
const { defineLazy } = require('binding/lazy');

exports.METHODS = wire.methods.toSorted();
exports.STATUS_CODES = require('internal/http/statuses');

for (const [file, names] of Object.entries({
  agent: ['Agent'],
  incoming: ['IncomingMessage'],
  outgoing: ['OutgoingMessage', 'validateHeaderName', 'validateHeaderValue'],
  request: ['ClientRequest'],
  response: ['ServerResponse'],
  server: ['Server'],
})) {
  for (const name of names) defineLazy(exports, name, () => require(`internal/http/${file}`)[name]);
}

function createAgent(proxyEnv) {
  const { Agent, createGlobalAgent } = require('internal/http/agent');
  return createGlobalAgent(Agent, proxyEnv);
}

defineLazy(exports, '_connectionListener', () => require('internal/http/server').acceptConnection);
defineLazy(exports, 'globalAgent', () => createAgent());
defineLazy(exports, 'WebSocket', () => globalThis.WebSocket);
defineLazy(exports, 'CloseEvent', () => globalThis.CloseEvent);
defineLazy(exports, 'MessageEvent', () => globalThis.MessageEvent);

Object.defineProperty(exports, 'maxHeaderSize', {
  enumerable: true,
  configurable: true,
  get: () => require('internal/http/settings').maxHeaderSize,
});

exports.createServer = function createServer(options, listener) {
  return new (require('internal/http/server').Server)(options, listener);
};

function request(url, options, callback) {
  return new (require('internal/http/request').ClientRequest)(url, options, callback);
}
exports.request = request;

exports.get = function get(url, options, callback) {
  return request(url, options, callback).end();
};

/** Parsers are cheap and none is kept idle, so every limit holds. */
exports.setMaxIdleHTTPParsers = function setMaxIdleHTTPParsers(most) {
  require('_http_common').parsers.max = requireInteger('max', most, 1);
};

exports.setGlobalProxyFromEnv = function setGlobalProxyFromEnv(proxyEnv = process.env) {
  requireObject('proxyEnv', proxyEnv);
  const https = require('https');
  const { createGlobalAgent } = require('internal/http/agent');
  const before = [exports.globalAgent, https.globalAgent];
  [exports.globalAgent, https.globalAgent] =
      [createAgent(proxyEnv), createGlobalAgent(https.Agent, proxyEnv)];
  return () => {
    [exports.globalAgent, https.globalAgent] = before;
  };
};
