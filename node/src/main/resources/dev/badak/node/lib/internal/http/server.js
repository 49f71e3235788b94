// http.Server, and the parts of it that https.Server has too.
'use strict';

const { outOfRange, requireBoolean, requireFunction, requireInteger, requireObject } =
    require('binding/errors');
const EventEmitter = require('events');
const { Connection } = require('internal/http/connection');
const { IncomingMessage } = require('internal/http/incoming');
const keys = require('internal/http/keys');
const { ServerResponse } = require('internal/http/response');
const { adoptSettings, uniqueNamesOf } = require('internal/http/settings');
const STATUS_CODES = require('internal/http/statuses');
const { inherit } = require('internal/stream/base');
const net = require('net');
const { clearInterval, setInterval } = require('timers');

const { CONNECTIONS, SWEEPER } = keys;

function durationIn(options, name, usual) {
  return options[name] === undefined ? usual : requireInteger(name, options[name], 0);
}

function switchIn(options, name, usual) {
  return options[name] === undefined ? usual : requireBoolean(`options.${name}`, options[name]);
}

function hasUpgradeListener() {
  return this.listenerCount('upgrade') > 0;
}

function adoptOptions(server, options) {
  adoptSettings(server, options);
  server.requestTimeout = durationIn(options, 'requestTimeout', 300_000);
  server.headersTimeout =
      durationIn(options, 'headersTimeout', Math.min(60_000, server.requestTimeout));
  if (server.requestTimeout > 0 && server.headersTimeout > server.requestTimeout) {
    throw outOfRange('headersTimeout', '<= requestTimeout', server.headersTimeout);
  }
  server.keepAliveTimeout = durationIn(options, 'keepAliveTimeout', 5000);
  server.keepAliveTimeoutBuffer = durationIn(options, 'keepAliveTimeoutBuffer', 1000);
  server.connectionsCheckingInterval = durationIn(options, 'connectionsCheckingInterval', 30_000);
  server.requireHostHeader = switchIn(options, 'requireHostHeader', true);
  server.rejectNonStandardBodyWrites = switchIn(options, 'rejectNonStandardBodyWrites', false);
  const { shouldUpgradeCallback = hasUpgradeListener } = options;
  server.shouldUpgradeCallback =
      requireFunction('options.shouldUpgradeCallback', shouldUpgradeCallback);
  server.httpAllowHalfOpen = false;
  server.timeout = 0;
  server.maxHeadersCount = null;
  server.maxRequestsPerSocket = 0;
  server[keys.REQUEST_CLASS] = options.IncomingMessage || IncomingMessage;
  server[keys.RESPONSE_CLASS] = options.ServerResponse || ServerResponse;
  server[keys.RESPONSE_OPTIONS] = {
    highWaterMark: options.highWaterMark,
    rejectNonStandardBodyWrites: server.rejectNonStandardBodyWrites,
  };
  server[keys.SKIPS_EMPTY_BODIES] = switchIn(options, 'optimizeEmptyRequests', false);
  server[keys.UNIQUE_NAMES] = uniqueNamesOf(options.uniqueHeaders);
  server[CONNECTIONS] = new Set();
  server[SWEEPER] = undefined;
}

/** A listener of a server, which need not be one of ours: packages lend it to their own. */
function acceptConnection(socket) {
  this[keys.REQUEST_CLASS] ??= IncomingMessage;
  this[keys.RESPONSE_CLASS] ??= ServerResponse;
  this.shouldUpgradeCallback ??= hasUpgradeListener;
  return void new Connection(this, socket);
}

function sweep(connections) {
  for (const connection of connections) connection.enforceDeadlines();
}

/** One timer watches over all connections, so that a request needs none of its own. */
function startSweeping() {
  clearInterval(this[SWEEPER]);
  this[SWEEPER] = setInterval(sweep, this.connectionsCheckingInterval, this[CONNECTIONS]).unref();
}

/**
 * Constructs a server on `Base`, which announces connections by the event `arrival`. `transport`
 * gives the options for that.
 */
function constructServer(server, Base, arrival, transport, given, listener) {
  const hasOptions = typeof given !== 'function';
  const options = requireObject('options', (hasOptions ? given : null) ?? {});
  const onRequest = hasOptions ? listener : given;
  Base.call(server, transport(options));
  adoptOptions(server, options);
  if (onRequest) server.on('request', onRequest);
  server.on(arrival, acceptConnection);
  server.on('listening', startSweeping);
}

/** The client must not be left waiting, nor get headers that were meant for another answer. */
function answerRejection(response) {
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.statusCode = 500;
  response.end(STATUS_CODES[500]);
}

function deriveServer(Derived, Base) {
  inherit(Derived, Base);
  Object.assign(Derived.prototype, {
    close(callback) {
      this.closeIdleConnections();
      clearInterval(this[SWEEPER]);
      Base.prototype.close.call(this, callback);
      return this;
    },

    closeAllConnections() {
      for (const connection of this[CONNECTIONS]) connection.socket.destroy();
    },

    closeIdleConnections() {
      for (const connection of this[CONNECTIONS]) connection.closeIfIdle();
    },

    setTimeout(milliseconds, listener) {
      this.timeout = milliseconds;
      if (listener) this.on('timeout', listener);
      return this;
    },

    [Symbol.asyncDispose]() {
      return new Promise((resolve, reject) =>
        this.close(failure => (failure ? reject(failure) : resolve())));
    },

    [EventEmitter.captureRejectionSymbol](failure, name, ...values) {
      const inherited = Base.prototype[EventEmitter.captureRejectionSymbol];
      if (name === 'request') answerRejection(values[1]);
      else if (inherited) inherited.call(this, failure, name, ...values);
      else this.emit('error', failure);
    },
  });
}

function transportOf({ noDelay, keepAlive, keepAliveInitialDelay, highWaterMark }) {
  return {
    allowHalfOpen: true, noDelay: noDelay ?? true, keepAlive, keepAliveInitialDelay, highWaterMark,
  };
}

function Server(options, listener) {
  if (!(this instanceof Server)) return new Server(options, listener);
  constructServer(this, net.Server, 'connection', transportOf, options, listener);
}
deriveServer(Server, net.Server);

module.exports = { Server, acceptConnection, constructServer, deriveServer };
