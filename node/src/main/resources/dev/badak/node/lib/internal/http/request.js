// http.ClientRequest, up to the moment that it has a socket. An Exchange takes over from there.
'use strict';

const { capture } = require('binding/context');
const wire = require('binding/http');
const { abortErrorOf, onAbort, requirePresentSignal } = require('internal/abort');
const { connectionReset, ignore } = require('internal/http/errors');
const { Exchange, emitError } = require('internal/http/exchange');
const { ERRORED, FIELDS, UNIQUE_NAMES, VALIDATION } = require('internal/http/keys');
const { channels, startTiming } = require('internal/http/observers');
const { OutgoingMessage } = require('internal/http/outgoing');
const { close } = require('internal/http/output');
const { adoptSettings, uniqueNamesOf, validationOf } = require('internal/http/settings');
const target = require('internal/http/target');
const { defineAccessors, inherit } = require('internal/stream/base');

const PATH = Symbol('path');
const CONTEXT = Symbol('context');

/** These say nothing of a body unless the program does. */
const USUALLY_BODYLESS = new Set(['CONNECT', 'DELETE', 'GET', 'HEAD', 'OPTIONS', 'TRACE']);

function ClientRequest(first, second, third) {
  const [options, onResponse] = target.readArguments(first, second, third);
  const { signal } = options;
  OutgoingMessage.call(this, options);
  const usualAgent = options._defaultAgent || require('http').globalAgent;
  const agent = target.agentFor(options, usualAgent);
  const defaultPort = options.defaultPort || agent?.defaultPort;
  this.agent = agent;
  this.path = options.path || '/';
  this.protocol = target.protocolFor(options, agent, usualAgent);
  this.host = target.hostIn(options, 'hostname') || target.hostIn(options, 'host') || 'localhost';
  this.method = target.methodIn(options);
  this.socketPath = options.socketPath;
  this.timeout =
      options.timeout === undefined ? undefined : target.requireTimeout('timeout', options.timeout);
  this.res = null;
  this.parser = null;
  this.aborted = false;
  this.timeoutCb = null;
  this.upgradeOrConnect = false;
  this.maxHeadersCount = null;
  this.reusedSocket = false;
  this.useChunkedEncodingByDefault = !USUALLY_BODYLESS.has(this.method);
  // An agent that keeps no idle sockets can still pass one to a request that waits for it.
  this.shouldKeepAlive = !!agent && (!!agent.keepAlive || Number.isFinite(agent.maxSockets));
  this._last = !this.shouldKeepAlive;
  this[CONTEXT] = capture();
  adoptSettings(this, options);
  this[VALIDATION] = validationOf(this);
  this[UNIQUE_NAMES] = uniqueNamesOf(options.uniqueHeaders);
  if (signal) requirePresentSignal('signal', signal);

  // The socket may outlive the request, and must not be destroyed with it.
  options.signal = undefined;
  options.host = this.host;
  options.port ||= defaultPort || 80;
  prepareHead(this, options, defaultPort);
  if (onResponse) this.once('response', onResponse);
  if (signal) obey(this, signal);
  if (agent) agent.addRequest(this, options);
  else connectWithoutAgent(this, options);
  if (channels.clientCreated.hasSubscribers) channels.clientCreated.publish({ request: this });
}
inherit(ClientRequest, OutgoingMessage);

function storeHead(request, fields) {
  wire.checkToken(request.method, 'Method');
  request._storeHeader(`${request.method} ${request.path} HTTP/1.1\r\n`, fields);
}

/** A list of headers is final, and one that expects an interim answer cannot wait for `end`. */
function prepareHead(request, options, defaultPort) {
  const isList = Array.isArray(options.headers);
  if (options.setDefaultHeaders === false) {
    request._removedConnection = request._removedContLen = request._removedTE = true;
  }
  if (!isList) target.setInitialHeaders(request, options, defaultPort);
  const added = request.agent?._proxy?.redirect(request, options) ?? [];
  if (isList) return storeHead(request, extend(options.headers, added));
  for (const [name, value] of added) request.setHeader(name, value);
  if (request.getHeader('expect')) request._implicitHeader();
}

function extend(list, pairs) {
  return list.concat(Array.isArray(list[0]) ? pairs : pairs.flat());
}

function obey(request, signal) {
  const abort = () => request.destroy(abortErrorOf(signal));
  if (signal.aborted) abort();
  else request.once('close', onAbort(signal, abort));
}

/** `createConnection` may return the socket, or pass it to its callback, or both. */
function connectWithoutAgent(request, options) {
  let isDone = false;
  function done(failure, socket) {
    if (!isDone) request.onSocket(socket, failure);
    isDone = true;
  }
  try {
    const socket = options.createConnection({ ...options, path: options.socketPath }, done);
    if (socket) done(null, socket);
  } catch (failure) {
    done(failure);
  }
}

function withSocket(request, action) {
  if (request.socket) action(request.socket);
  else request.once('socket', action);
}

function whenConnected(request, action) {
  withSocket(request, socket => {
    if (socket.connecting) socket.once('connect', () => action(socket));
    else action(socket);
  });
}

function listenForTimeout(request) {
  if (request.timeoutCb) return;
  request.timeoutCb = () => request.emit('timeout');
  if (request.socket) request.socket.once('timeout', request.timeoutCb);
}

function start(exchange) {
  exchange.inContext(ignore);
}

Object.assign(ClientRequest.prototype, {
  /** How an agent answers `addRequest`. */
  onSocket(socket, failure) {
    if (socket && !failure) {
      process.nextTick(start, new Exchange(this, socket, this[CONTEXT]));
      return;
    }
    this[ERRORED] ??= failure;
    this.destroyed = true;
    socket?.destroy();
    process.nextTick(() => this._abandon(null));
  },

  /** Ends a request that never came to use a socket. */
  _abandon(socket) {
    const failure = this[ERRORED] ?? socket?.errored ??
        (this.aborted ? null : connectionReset('socket hang up'));
    if (socket && this.agent && !socket.destroyed) socket.emit('free');
    else socket?.on('error', ignore).destroy();
    if (failure) emitError(this, failure);
    close(this);
  },

  /** Has the socket's next 'timeout' repeated on the request, if anything asked for one. */
  _watchTimeout() {
    if (this.timeoutCb) this.socket.once('timeout', this.timeoutCb);
    else if (this.timeout !== undefined || this.agent?.options?.timeout) listenForTimeout(this);
  },

  _implicitHeader() {
    storeHead(this, this[FIELDS]);
  },

  _finish() {
    OutgoingMessage.prototype._finish.call(this);
    startTiming(this);
    if (channels.clientStart.hasSubscribers) channels.clientStart.publish({ request: this });
  },

  abort() {
    if (!this.aborted) process.nextTick(() => this.emit('abort'));
    this.aborted = true;
    this.destroy();
  },

  destroy(failure) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[ERRORED] = failure;
    this.res?._dump();
    this.socket?.destroy(failure);
    return this;
  },

  setTimeout(milliseconds, listener) {
    if (this.res?.readableEnded) return this;
    target.requireTimeout('msecs', milliseconds);
    listenForTimeout(this);
    if (listener) this.once('timeout', listener);
    whenConnected(this, socket => socket.setTimeout(milliseconds));
    return this;
  },

  clearTimeout(listener) {
    this.setTimeout(0, listener);
  },

  setNoDelay(isOn) {
    whenConnected(this, socket => socket.setNoDelay(isOn));
  },

  setSocketKeepAlive(isOn, initialDelay) {
    whenConnected(this, socket => socket.setKeepAlive(isOn, initialDelay));
  },
});

defineAccessors(ClientRequest.prototype, {
  get path() {
    return this[PATH];
  },
  set path(path) {
    this[PATH] = target.requirePath(`${path}`);
  },
});

module.exports = { ClientRequest };
