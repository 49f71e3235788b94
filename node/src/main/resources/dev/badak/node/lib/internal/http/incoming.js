// http.IncomingMessage: a request on the server, or a response on the client.
//
// One is made for every request, and Express then gives it another prototype, which takes time for
// each own property. So what most messages never change is on the prototype.
'use strict';

const wire = require('binding/http');
const { HEADER_COUNT, READER } = require('internal/http/keys');
const { defineAccessors, inherit } = require('internal/stream/base');
const Readable = require('internal/stream/readable');

const HEADERS = Symbol('headers');
const DISTINCT_HEADERS = Symbol('headersDistinct');
const TRAILERS = Symbol('trailers');
const DISTINCT_TRAILERS = Symbol('trailersDistinct');
const CONTROLLER = Symbol('controller');
const IS_CUT_OFF = Symbol('isCutOff');

function IncomingMessage(socket) {
  Readable.call(this, socket ? { highWaterMark: socket.readableHighWaterMark } : undefined);
  // Reading ahead would call `_read`, which tells the server that the program wants the body.
  this._readableState.readingMore = true;
  this.socket = socket;
  this.httpVersionMajor = null;
  this.httpVersionMinor = null;
  this.httpVersion = null;
  this.complete = false;
  this.rawHeaders = [];
  this.rawTrailers = [];
  this.aborted = false;
  this.upgrade = null;
  this.url = '';
  this.method = null;
  this.statusCode = null;
  this.statusMessage = null;
  this.client = socket;
  this._consuming = false;
  this._dumped = false;
  this[HEADERS] = null;
  this[HEADER_COUNT] = 0;
}
inherit(IncomingMessage, Readable);

function combine(message, raw, count, target = {}) {
  return wire.combine(target, raw, Math.min(count, raw.length), message.joinDuplicateHeaders);
}

function listValues(raw, count) {
  const lists = { __proto__: null };
  for (let i = 0; i < count && i < raw.length; i += 2) {
    (lists[wire.lowerName(raw[i])] ??= []).push(raw[i + 1]);
  }
  return lists;
}

function setTrailers(message, raw) {
  message.rawTrailers = raw;
  message[DISTINCT_TRAILERS] = null;
  if (message[TRAILERS]) combine(message, raw, raw.length, message[TRAILERS]);
}

/** Aborts the message's signal, now or when the program first asks for it. */
function cutOff(message) {
  message[IS_CUT_OFF] = true;
  message[CONTROLLER]?.abort();
}

/** Ends a message without a body and without an audience, in no ticks and with no events. */
function endUnheard(message) {
  const state = message._readableState;
  message._dumped = true;
  state.ended = state.endEmitted = state.destroyed = state.closed = state.closeEmitted = true;
}

/** A peer that hangs up must not be able to end a program that has no listener for that. */
function concludeDestroy(message, failure, callback) {
  callback(failure && message.listenerCount('error') > 0 ? failure : null);
}

Object.assign(IncomingMessage.prototype, {
  joinDuplicateHeaders: false,
  [DISTINCT_HEADERS]: null,
  [TRAILERS]: null,
  [DISTINCT_TRAILERS]: null,
  [CONTROLLER]: null,
  [IS_CUT_OFF]: false,

  setTimeout(milliseconds, listener) {
    if (listener) this.on('timeout', listener);
    this.socket?.setTimeout(milliseconds);
    return this;
  },

  _read() {
    if (!this._consuming) this._readableState.readingMore = false;
    this._consuming = true;
    if (!this.complete) this.client?.[READER]?.onBodyWanted();
  },

  _destroy(failure, callback) {
    if (this.readableEnded && this.complete) return concludeDestroy(this, failure, callback);
    this.aborted = true;
    this.emit('aborted');
    cutOff(this);
    if (this.socket && !this.socket.destroyed) this.socket.destroy?.(failure);
    // `pipeline` takes the socket away first, so that it can still carry a response.
    if (!this.socket && !this.complete) this.client?.[READER]?.onBodyWanted();
    process.nextTick(concludeDestroy, this, failure, callback);
  },

  /** Throws away the rest of the body, so that the connection can go on to the next message. */
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data');
    this.resume();
  },

  _addHeaderLine(name, value, target) {
    combine(this, [name, value], 2, target);
  },

  _addHeaderLines(raw, count) {
    if (!raw?.length) return;
    if (this.complete) return setTrailers(this, raw);
    this.rawHeaders = raw;
    this[HEADER_COUNT] = count;
    if (this[HEADERS]) combine(this, raw, count, this[HEADERS]);
  },
});

defineAccessors(IncomingMessage.prototype, {
  get connection() {
    return this.socket;
  },
  set connection(socket) {
    this.socket = socket;
  },
  get headers() {
    return (this[HEADERS] ||= combine(this, this.rawHeaders ?? [], this[HEADER_COUNT]));
  },
  set headers(table) {
    this[HEADERS] = table;
  },
  get headersDistinct() {
    return (this[DISTINCT_HEADERS] ||= listValues(this.rawHeaders ?? [], this[HEADER_COUNT]));
  },
  set headersDistinct(table) {
    this[DISTINCT_HEADERS] = table;
  },
  get trailers() {
    return (this[TRAILERS] ||= combine(this, this.rawTrailers ?? [], Infinity));
  },
  set trailers(table) {
    this[TRAILERS] = table;
  },
  get trailersDistinct() {
    return (this[DISTINCT_TRAILERS] ||= listValues(this.rawTrailers ?? [], Infinity));
  },
  set trailersDistinct(table) {
    this[DISTINCT_TRAILERS] = table;
  },
  get signal() {
    this[CONTROLLER] ??= new AbortController();
    if (this[IS_CUT_OFF]) this[CONTROLLER].abort();
    return this[CONTROLLER].signal;
  },
});

module.exports = { IncomingMessage, cutOff, endUnheard, setTrailers };
