// A client's side of a connection, for the length of one request and its response.
'use strict';

const { exchange: enterContext } = require('binding/context');
const wire = require('binding/http');
const { connectionReset, ignore } = require('internal/http/errors');
const { IncomingMessage } = require('internal/http/incoming');
const { HEADER_COUNT, OWNER, READER } = require('internal/http/keys');
const { channels, endTiming } = require('internal/http/observers');
const { assign, close } = require('internal/http/output');
const { Reader } = require('internal/http/reader');

const { IS_PERSISTENT, IS_UPGRADE } = wire;

function emitError(request, failure) {
  if (channels.clientError.hasSubscribers) {
    channels.clientError.publish({ request, error: failure });
  }
  request.emit('error', failure);
}

function onResponseEnd() {
  this.req[OWNER].releaseIfDone();
}

function onResponseTimeout() {
  this[READER]?.request.res?.emit('timeout');
}

function describeExchange(request) {
  const { method, protocol, host, path, res: { statusCode, statusMessage, headers } } = request;
  const url = `${protocol}//${request.getHeader('host') ?? host}${path}`;
  return {
    req: { method, url, headers: request.getHeaders() },
    res: { statusCode, statusMessage, headers },
  };
}

function closeAndFree(request, socket) {
  close(request);
  socket.emit('free');
}

class Exchange extends Reader {
  /** `context` is the async context of the request, which a reused socket knows nothing of. */
  constructor(request, socket, context) {
    super(socket, request, false, Infinity);
    this.request = request;
    this.context = context;
    this.isStarted = false;
    this.isSent = false;
    request[OWNER] = this;
    this.listen('error', 'close');
  }

  inContext(method, value) {
    const outer = enterContext(this.context);
    try {
      this.start();
      if (this.isAttached) method.call(this, value);
    } finally {
      enterContext(outer);
    }
  }

  /** Runs a tick after the request has its socket, or sooner if the socket fails first. */
  start() {
    const { request, socket } = this;
    if (this.isStarted) return;
    this.isStarted = true;
    if (request.destroyed) {
      this.detach();
      request._abandon(socket);
      return;
    }
    request.parser = this;
    assign(request, socket);
    this.listen('end', 'drain', 'data');
    request._watchTimeout();
    request.emit('socket', socket);
    request._flush();
  }

  detach() {
    const { request, socket } = this;
    super.detach();
    request.parser = null;
    socket.removeListener('timeout', onResponseTimeout);
    if (request.timeoutCb) socket.removeListener('timeout', request.timeoutCb);
  }

  onSocketData(chunk) {
    this.inContext(super.onSocketData, chunk);
  }

  onSocketEnd() {
    this.inContext(this.endInput);
  }

  onSocketError(failure) {
    this.inContext(this.onFault, failure);
  }

  onSocketClose() {
    this.inContext(this.conclude);
  }

  onHead(traits) {
    const { request, socket } = this;
    const response = new IncomingMessage(socket);
    this.describe(response);
    if (request.res) {
      // Nothing asked for this one, so nothing that the server says can be trusted any more.
      this.incoming = null;
      socket.destroy();
      return;
    }
    const status = this.wire.status();
    response.statusCode = status;
    response.statusMessage = this.wire.text();
    response.upgrade = (traits & IS_UPGRADE) !== 0 || request.method === 'CONNECT';
    if (request.maxHeadersCount > 0) response[HEADER_COUNT] = 2 * request.maxHeadersCount;
    if (status >= 100 && status < 200 && status !== 101) return this.inform(response);
    if (response.upgrade || request.method === 'HEAD') this.wire.skipBody();
    request.res = response;
    if (response.upgrade) return;
    if (!(this.wire.traits() & IS_PERSISTENT) || status === 101) request.shouldKeepAlive = false;
    response.req = request;
    endTiming(request, 'HttpClient', describeExchange);
    if (channels.clientResponse.hasSubscribers) {
      channels.clientResponse.publish({ request, response });
    }
    response.on('end', onResponseEnd);
    socket.on('timeout', onResponseTimeout);
    if (request.aborted || !request.emit('response', response)) response._dump();
  }

  inform(interim) {
    const { statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor } = interim;
    const { headers, rawHeaders } = interim;
    this.incoming = null;
    if (statusCode === 100) this.request.emit('continue');
    this.request.emit('information', {
      statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers,
      rawHeaders,
    });
  }

  onMessageEnd(response) {
    const { request, socket } = this;
    if (!response?.upgrade) return;
    const name = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    if (request.listenerCount(name) === 0) {
      this.unlisten('data');
      this.wire.takeRest();
      socket.destroy();
      return;
    }
    const head = this.handOver();
    request.upgradeOrConnect = true;
    socket.emit('agentRemove');
    socket._httpMessage = null;
    request.emit(name, response, socket, head);
    close(request);
  }

  onQueued() {}

  onSent() {
    this.isSent = true;
    if (this.request.res?.readableEnded) this.releaseIfDone();
  }

  /** The response has been read to its end. The socket is free once the request has left, too. */
  releaseIfDone() {
    const { request, socket } = this;
    if (!this.isAttached || request.destroyed) return;
    if (!request.shouldKeepAlive || this.wire.isInMessage()) {
      if (!socket.writable) return;
      if (typeof socket.destroySoon === 'function') socket.destroySoon();
      else socket.end();
    } else if (this.isSent) {
      this.detach();
      if (request.timeoutCb) socket.setTimeout?.(0);
      if (!request.agent) socket.on('error', ignore);
      request.destroyed = true;
      request.res.socket = null;
      process.nextTick(closeAndFree, request, socket);
    }
  }

  hangUpIfUnanswered() {
    if (this.request.res || this.hasFailed) return;
    this.hasFailed = true;
    emitError(this.request, connectionReset('socket hang up'));
  }

  /** A body that is cut short is reported when the socket closes, so only a clean end counts. */
  endInput() {
    this.hangUpIfUnanswered();
    this.hasFailed = true;
    this.finishInput();
    this.socket.destroy();
  }

  onFault(failure) {
    if (this.hasFailed && failure?.code === 'HPE_INVALID_EOF_STATE') return;
    this.hasFailed = true;
    this.unlisten('data', 'end');
    this.socket.destroy();
    emitError(this.request, failure);
  }

  conclude() {
    const { request, socket } = this;
    const response = request.res;
    this.detach();
    socket.on('error', ignore);
    request.destroyed = true;
    if (response && !response.complete) response.destroy(connectionReset('aborted'));
    this.hangUpIfUnanswered();
    close(request);
  }
}

module.exports = { Exchange, emitError };
