// A server's side of one connection. Requests are announced as they come, even if pipelined; their
// responses get the socket one at a time, in that order, and until then keep what is written.
'use strict';

const { error } = require('binding/errors');
const wire = require('binding/http');
const { connectionReset, ignore } = require('internal/http/errors');
const { cutOff, endUnheard } = require('internal/http/incoming');
const keys = require('internal/http/keys');
const { channels, endTiming, startTiming } = require('internal/http/observers');
const { close } = require('internal/http/output');
const { Reader } = require('internal/http/reader');
const { STRICT } = require('internal/http/settings');
const STATUS_CODES = require('internal/http/statuses');
const Queue = require('internal/queue');

const {
  CONNECTIONS, OWNER, READER, REQUEST_CLASS, RESPONSE_CLASS, RESPONSE_OPTIONS, SKIPS_EMPTY_BODIES,
  UNIQUE_NAMES, VALIDATION,
} = keys;
const {
  HAS_CONTENT_LENGTH, HAS_EXPECT, HAS_HOST, HAS_TRANSFER_ENCODING, IS_PERSISTENT, IS_UPGRADE,
} = wire;

const DEFAULT_HEADER_COUNT = 1000;

/** The answer to each failure that is not simply a bad request. */
const FAILURE_STATUSES = new Map([
  ['ERR_HTTP_REQUEST_TIMEOUT', 408],
  ['HPE_CHUNK_EXTENSIONS_OVERFLOW', 413],
  ['HPE_HEADER_OVERFLOW', 431],
]);

function onTimeout() {
  this[READER]?.onSocketTimeout();
}

function setEncoding(encoding) {
  if (!this[READER]) return Object.getPrototypeOf(this).setEncoding.call(this, encoding);
  throw error(
      'ERR_HTTP_SOCKET_ENCODING',
      'Changing the socket encoding is not allowed per RFC7230 Section 3.');
}

function describeExchange(response) {
  const { method, url, headers } = response.req;
  const { statusCode, statusMessage } = response;
  return {
    req: { method, url, headers },
    res: { statusCode, statusMessage, headers: response.getHeaders() },
  };
}

/** Most requests have no body and no listener, and need not go through the motions of ending. */
function closeBoth(request, response) {
  close(response);
  if (request._eventsCount > 0) request.resume();
  else endUnheard(request);
}

class Connection extends Reader {
  constructor(server, socket) {
    const most = server.maxHeadersCount ?? DEFAULT_HEADER_COUNT;
    super(socket, server, true, most > 0 ? most : Infinity);
    this.server = server;
    /** Each request whose response has not been sent, followed by that response. */
    this.unanswered = new Queue();
    this.requestCount = 0;
    /** What the responses that wait for the socket have written. */
    this.queuedBytes = 0;
    /** The client sends requests faster than it takes responses. */
    this.isFlooded = false;
    this.isKeptAlive = false;
    this.hasExpired = false;
    /** While the body of an accepted upgrade is being read: what follows its end. */
    this.upgrade = null;

    socket.server = server;
    socket._httpMessage = null;
    socket.setEncoding = setEncoding;
    server[CONNECTIONS]?.add(this);
    if (server.timeout) socket.setTimeout?.(server.timeout);
    socket.on('timeout', onTimeout);
    this.listen('error', 'close', 'end', 'drain', 'data');
  }

  detach() {
    super.detach();
    this.socket.removeListener('timeout', onTimeout);
    this.server[CONNECTIONS]?.delete(this);
  }

  onSocketData(chunk) {
    super.onSocketData(chunk);
    if (this.isKeptAlive && this.wire.isInMessage() && this.incoming === null) this.wake();
    this.upgrade?.announceEarly();
  }

  /** Goes back from the time-out between requests to the usual one. */
  wake() {
    this.isKeptAlive = false;
    this.socket.setTimeout(this.server.timeout || 0);
  }

  onHead(traits) {
    const { server, socket } = this;
    if (this.isKeptAlive) this.wake();
    const request = new server[REQUEST_CLASS](socket);
    this.describe(request);
    request.method = this.wire.method();
    request.url = this.wire.text();
    request.upgrade = (traits & IS_UPGRADE) !== 0;
    if (request.upgrade && request.method !== 'CONNECT') {
      request.upgrade = !!server.shouldUpgradeCallback(request);
    }
    if (request.upgrade) {
      this.upgrade = new (require('internal/http/upgrade').Upgrade)(this, request);
      return;
    }
    if (server[SKIPS_EMPTY_BODIES] && !(traits & (HAS_CONTENT_LENGTH | HAS_TRANSFER_ENCODING))) {
      endUnheard(request);
    }
    if (this.isBackedUp()) {
      this.isFlooded = true;
      this.hold();
    }
    const response = this.createResponse(request, traits);
    if (channels.serverStart.hasSubscribers) {
      channels.serverStart.publish({ request, response, socket, server });
    }
    if (!socket._httpMessage) response.assignSocket(socket);
    if (request.httpVersion === '1.1') this.screen(request, response, traits);
    else server.emit('request', request, response);
  }

  createResponse(request, traits) {
    const { server } = this;
    const response = new server[RESPONSE_CLASS](request, server[RESPONSE_OPTIONS]);
    response[OWNER] = this;
    response.shouldKeepAlive = (traits & IS_PERSISTENT) !== 0;
    response._keepAliveTimeout = server.keepAliveTimeout;
    if (this.validation !== STRICT) response[VALIDATION] = this.validation;
    if (server[UNIQUE_NAMES]) response[UNIQUE_NAMES] = server[UNIQUE_NAMES];
    this.unanswered.push(request);
    this.unanswered.push(response);
    startTiming(response);
    return response;
  }

  /** Applies the rules that came with HTTP/1.1, and passes on the requests that keep them. */
  screen(request, response, traits) {
    const { server } = this;
    if (!(traits & HAS_HOST) && server.requireHostHeader) {
      response.writeHead(400, ['Connection', 'close']).end();
    } else if (server.maxRequestsPerSocket > 0 && !this.admit(response)) {
      server.emit('dropRequest', request, this.socket);
      response.writeHead(503).end();
    } else if (!(traits & HAS_EXPECT)) {
      server.emit('request', request, response);
    } else if (!/\b100-continue\b/i.test(request.headers.expect)) {
      if (!server.emit('checkExpectation', request, response)) response.writeHead(417).end();
    } else {
      response._expect_continue = true;
      if (server.emit('checkContinue', request, response)) return;
      response.writeContinue();
      server.emit('request', request, response);
    }
  }

  admit(response) {
    const most = this.server.maxRequestsPerSocket;
    response._maxRequestsPerSocket = most;
    response.maxRequestsOnConnectionReached = ++this.requestCount >= most;
    return this.requestCount <= most;
  }

  onMessageEnd(request) {
    this.hasExpired = false;
    if (this.upgrade !== null) this.upgrade.complete();
    else if (this.unanswered.length === 0 && request !== null) this.rest();
  }

  onSent(response) {
    const { server, socket, unanswered } = this;
    if (unanswered.length === 0) return;
    const request = unanswered.shift();
    unanswered.shift();
    if (channels.serverFinish.hasSubscribers) {
      channels.serverFinish.publish({ request, response, socket, server });
    }
    endTiming(response, 'HttpRequest', describeExchange);
    response.detachSocket(socket);
    const { dataEmitted, length } = request._readableState;
    const isWanted = request._consuming || dataEmitted;
    if (!isWanted && request.complete && length === 0 && request._eventsCount === 0) {
      request._dumped = true;
      process.nextTick(closeBoth, request, response);
    } else {
      if (!isWanted) request._dump();
      process.nextTick(close, response);
    }
    if (response._last) {
      if (typeof socket.destroySoon === 'function') socket.destroySoon();
      else socket.end();
    } else if (unanswered.length > 0) {
      unanswered.at(1).assignSocket(socket);
    } else if (this.isAttached) {
      this.rest();
    }
  }

  /** Every request has been answered, though the body of the last may still be coming. */
  rest() {
    const { server: { keepAliveTimeout, keepAliveTimeoutBuffer: margin }, socket } = this;
    if (this.incoming?.complete) this.incoming = null;
    if (this.isKeptAlive || !(keepAliveTimeout > 0) || !socket.setTimeout) return;
    this.isKeptAlive = true;
    socket.setTimeout(keepAliveTimeout + (margin >= 0 ? margin : 0));
  }

  isBackedUp() {
    const { socket } = this;
    return socket._writableState?.needDrain ||
        (this.queuedBytes > 0 && this.queuedBytes >= socket.writableHighWaterMark);
  }

  onQueued(bytes) {
    this.queuedBytes += bytes;
    if (bytes < 0) this.checkFlood();
  }

  onSocketDrain() {
    super.onSocketDrain();
    this.checkFlood();
  }

  checkFlood() {
    if (!this.isFlooded || !this.isAttached || this.isBackedUp()) return;
    this.isFlooded = false;
    this.onBodyWanted();
  }

  /** The request that is being answered must get its body, or its response might never end. */
  onBodyWanted() {
    const isCurrent = this.unanswered.length <= 2 && this.incoming?.complete === false;
    if (!this.isFlooded || isCurrent) super.onBodyWanted();
  }

  onSocketEnd() {
    const { socket, unanswered } = this;
    const hadFailed = this.hasFailed;
    this.finishInput();
    // A listener of 'clientError' has taken over.
    if (this.hasFailed && !hadFailed) return;
    if (this.server.httpAllowHalfOpen && unanswered.length > 0) {
      unanswered.at(unanswered.length - 1)._last = true;
    } else if (socket.writable) {
      socket.end();
    }
  }

  onSocketClose() {
    const exchanges = this.unanswered.takeAll();
    this.upgrade?.abandon();
    this.detach();
    this.socket.on('error', ignore);
    for (let i = 0; i < exchanges.length; i += 2) {
      if (!exchanges[i].destroyed) exchanges[i].destroy(connectionReset('aborted'));
      cutOff(exchanges[i]);
    }
    for (let i = 1; i < exchanges.length; i += 2) close(exchanges[i]);
  }

  onSocketTimeout() {
    const { incoming, socket } = this;
    const isHandled = [
      incoming?.complete === false && incoming.emit('timeout', socket),
      socket._httpMessage?.emit('timeout', socket),
      this.server.emit('timeout', socket),
    ];
    if (!isHandled.includes(true)) socket.destroy();
  }

  /** The error with which a connection is destroyed comes back from the socket, and is no news. */
  onSocketError(failure) {
    if (!this.hasFailed) this.onFault(failure);
  }

  onFault(failure) {
    const { socket } = this;
    this.hasFailed = true;
    if (this.server.emit('clientError', failure, socket)) return;
    if (socket.writable && !socket._httpMessage?._headerSent) {
      const status = FAILURE_STATUSES.get(failure?.code) ?? 400;
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy(failure);
  }

  /** Gives up on a request that is taking too long to arrive. */
  enforceDeadlines() {
    const { headersTimeout, requestTimeout } = this.server;
    const waited = this.wire.waited();
    const hasHead = this.incoming?.complete === false;
    const isLate = (requestTimeout > 0 && waited > requestTimeout) ||
        (headersTimeout > 0 && waited > headersTimeout && !hasHead);
    if (!isLate || this.hasExpired) return;
    this.hasExpired = true;
    this.onFault(error('ERR_HTTP_REQUEST_TIMEOUT', 'Request timeout'));
  }

  /** A response that has ended but not yet left is not cut short. */
  closeIfIdle() {
    const { unanswered } = this;
    if (this.wire.isInMessage()) return;
    if (unanswered.length === 0) this.socket.destroy();
    else if (unanswered.length === 2 && unanswered.at(1).finished) unanswered.at(1)._last = true;
  }
}

module.exports = { Connection };
