// http.OutgoingMessage: what a client's request and a server's response have in common.
//
// As with IncomingMessage, what most messages never change is on the prototype. The properties that
// start with an underscore are those that packages read.
'use strict';

const { error, invalidType } = require('binding/errors');
const wire = require('binding/http');
const { Buffer } = require('buffer');
const EventEmitter = require('events');
const { headersSent } = require('internal/http/errors');
const { fieldMethods } = require('internal/http/fields');
const { addFields, composeHead } = require('internal/http/head');
const keys = require('internal/http/keys');
const output = require('internal/http/output');
const { STRICT } = require('internal/http/settings');
const { Stream, defineAccessors, getDefaultHighWaterMark, inherit } =
    require('internal/stream/base');
const streamErrors = require('internal/stream/errors');

const { CORKS, ERRORED, FIELDS, HIGH_WATER_MARK, NEEDS_DRAIN, OWNER, REFUSES_BODY, VALIDATION } =
    keys;
const { LONGEST_PACKED, byteLengthOf, send } = output;

/** How much of the body has been written, if `strictContentLength` is on. */
const BYTES_WRITTEN = Symbol('bytesWritten');

function OutgoingMessage(options) {
  this._events ??= { close: undefined, error: undefined, finish: undefined, drain: undefined };
  Stream.call(this);
  this.outputData = [];
  this.outputSize = 0;
  this.destroyed = false;
  this.finished = false;
  this.chunkedEncoding = false;
  this.shouldKeepAlive = true;
  this.sendDate = false;
  this.socket = null;
  this._last = false;
  this._closed = false;
  this._contentLength = null;
  this._header = null;
  this._headerSent = false;
  this._keepAliveTimeout = 0;
  this[FIELDS] = null;
  this[OWNER] = null;
  if (options?.highWaterMark !== undefined) this[HIGH_WATER_MARK] = options.highWaterMark;
  if (options?.rejectNonStandardBodyWrites) this[REFUSES_BODY] = true;
}
inherit(OutgoingMessage, Stream);

/** Bytes, or a string that is short and meant as UTF-8. */
function toData(chunk, encoding) {
  if (typeof chunk === 'string') {
    const actual = encoding || 'utf8';
    return actual === 'utf8' && chunk.length <= LONGEST_PACKED ? chunk : Buffer.from(chunk, actual);
  }
  if (chunk === null) throw streamErrors.nullValue();
  if (chunk instanceof Uint8Array || require('util/types').isUint8Array(chunk)) return chunk;
  throw invalidType('chunk', 'of type string or an instance of Buffer or Uint8Array', chunk);
}

/** Tells the callback, and also the message's listeners unless it has been destroyed. */
function refuse(message, failure, callback) {
  process.nextTick(() => {
    callback?.(failure);
    if (!message.destroyed && !message._closed) message.emit('error', failure);
  });
}

function writeAfterEnd() {
  return error('ERR_STREAM_WRITE_AFTER_END', 'write after end');
}

function checkLength(message, data, isLast) {
  const promised = message._contentLength;
  if (promised === null || message.chunkedEncoding || !message._hasBody) return;
  const total = message[BYTES_WRITTEN] + byteLengthOf(data);
  if (total > promised || (isLast && total < promised)) {
    throw error(
        'ERR_HTTP_CONTENT_LENGTH_MISMATCH',
        `Response body's content-length of ${total} byte(s) does not match the content-length ` +
            `of ${promised} byte(s) set in header`);
  }
  message[BYTES_WRITTEN] = total;
}

function checkBodyIsIgnorable(message) {
  if (!message[REFUSES_BODY]) return;
  throw error(
      'ERR_HTTP_BODY_NOT_ALLOWED',
      'Adding content for this request method or response status is not allowed.');
}

function write(message, chunk, encoding, callback) {
  const data = toData(chunk, encoding);
  if (message.finished || message.destroyed) {
    refuse(message, message.finished ? writeAfterEnd() : output.refusalOf(message), callback);
    return false;
  }
  if (!message._header) message._implicitHeader();
  if (!message._hasBody) {
    checkBodyIsIgnorable(message);
    if (callback) process.nextTick(callback);
    return true;
  }
  if (message.strictContentLength) checkLength(message, data, false);
  output.gatherWrites(message);
  const hasRoom = send(message, data, '', callback);
  if (!hasRoom) message[NEEDS_DRAIN] = true;
  return hasRoom;
}

function endAgain(message, chunk, callback) {
  if (chunk) {
    refuse(message, writeAfterEnd(), callback);
  } else if (callback && message.writableFinished) {
    callback(error('ERR_STREAM_ALREADY_FINISHED', 'Cannot call end after a stream was finished'));
  } else if (callback) {
    message.once('finish', callback);
  }
}

function end(message, chunk, encoding, callback) {
  let data = chunk ? toData(chunk, encoding) : '';
  if (message.finished) return endAgain(message, chunk, callback);
  if (!message._header) {
    message._contentLength = byteLengthOf(data);
    message._implicitHeader();
  }
  if (!message._hasBody) {
    if (chunk) checkBodyIsIgnorable(message);
    data = '';
  }
  if (message.strictContentLength) checkLength(message, data, true);
  if (callback) message.once('finish', callback);
  const ending = message.chunkedEncoding && message._hasBody ? `0\r\n${message._trailer}\r\n` : '';
  message.finished = true;
  if (message.destroyed) return;
  send(message, data, ending, failure => {
    if (failure) return;
    message[OWNER]?.onSent(message);
    message.emit('finish');
  });
  output.removeCorks(message);
  if (message.outputData.length === 0 && message.socket?._httpMessage === message) {
    message._finish();
  }
}

function asCallback(value) {
  return typeof value === 'function' ? value : undefined;
}

Object.assign(OutgoingMessage.prototype, fieldMethods, {
  writable: true,
  strictContentLength: false,
  useChunkedEncodingByDefault: true,
  maxRequestsOnConnectionReached: false,
  _defaultKeepAlive: true,
  _hasBody: true,
  _maxRequestsPerSocket: 0,
  _removedConnection: false,
  _removedContLen: false,
  _removedTE: false,
  _trailer: '',
  [BYTES_WRITTEN]: 0,
  [CORKS]: 0,
  [ERRORED]: null,
  [NEEDS_DRAIN]: false,
  [REFUSES_BODY]: false,
  [VALIDATION]: STRICT,
  [keys.UNIQUE_NAMES]: null,

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return write(this, chunk, undefined, encoding);
    return write(this, chunk, encoding, asCallback(callback));
  },

  end(chunk, encoding, callback) {
    if (typeof chunk === 'function') end(this, undefined, undefined, chunk);
    else if (typeof encoding === 'function') end(this, chunk, undefined, encoding);
    else end(this, chunk, encoding, asCallback(callback));
    return this;
  },

  flushHeaders() {
    if (!this._header) this._implicitHeader();
    send(this, '', '', undefined);
  },

  addTrailers(trailers) {
    if (trailers === undefined || trailers === null) {
      throw invalidType('headers', 'of type object', trailers);
    }
    const writer = wire.createWriter(this[VALIDATION], true);
    addFields(this, writer, trailers);
    this._trailer = writer.text();
  },

  cork() {
    this[CORKS]++;
    this.socket?.cork();
  },

  uncork() {
    if (this[CORKS] === 0) return;
    this[CORKS]--;
    this.socket?.uncork();
  },

  setTimeout(milliseconds, listener) {
    if (listener) this.on('timeout', listener);
    if (this.socket) this.socket.setTimeout(milliseconds);
    else this.once('socket', socket => socket.setTimeout(milliseconds));
    return this;
  },

  destroy(failure) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[ERRORED] = failure;
    if (this.socket) this.socket.destroy(failure);
    else this.once('socket', socket => socket.destroy(failure));
    return this;
  },

  pipe() {
    this.emit('error', error('ERR_STREAM_CANNOT_PIPE', 'Cannot pipe, not readable'));
  },

  /** A subclass composes the head here, for a program that writes without having done so. */
  _implicitHeader() {
    throw streamErrors.notImplemented('_implicitHeader');
  },

  _storeHeader(firstLine, fields) {
    if (this._header) throw headersSent('render');
    const writer = wire.createWriter(this[VALIDATION], false);
    writer.addText(firstLine);
    composeHead(this, writer, fields);
  },

  /** Sends data as it is, after the head. */
  _send(data, encoding, callback) {
    if (data.length === 0) return send(this, '', '', callback);
    if (!this._headerSent) send(this, '', '', undefined);
    return this._writeRaw(data, encoding, callback);
  },

  /** Sends data as it is, even before the head. */
  _writeRaw(data, encoding, callback) {
    if (typeof encoding === 'function') return output.writePiece(this, data, undefined, encoding);
    return output.writePiece(this, data, encoding, asCallback(callback));
  },

  _flush() {
    output.flush(this);
  },

  /** The socket has been given all of the message. */
  _finish() {
    this.emit('prefinish');
  },

  [EventEmitter.captureRejectionSymbol](failure) {
    this.destroy(failure);
  },
});

defineAccessors(OutgoingMessage.prototype, {
  get connection() {
    return this.socket;
  },
  set connection(socket) {
    this.socket = socket;
  },
  get headersSent() {
    return !!this._header;
  },
  get closed() {
    return this._closed;
  },
  get errored() {
    return this[ERRORED];
  },
  get writableEnded() {
    return this.finished;
  },
  get writableFinished() {
    return this.finished && this.writableLength === 0;
  },
  get writableLength() {
    const isWriting = this.socket?._httpMessage === this;
    return this.outputSize + (isWriting ? this.socket.writableLength ?? 0 : 0);
  },
  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? this[HIGH_WATER_MARK] ??
        getDefaultHighWaterMark(false);
  },
  get writableCorked() {
    return this[CORKS];
  },
  get writableNeedDrain() {
    return this[NEEDS_DRAIN] && !this.destroyed && !this.finished;
  },
  get writableObjectMode() {
    return false;
  },
});

function validateHeaderName(name, label) {
  wire.checkToken(name, label || 'Header name');
}

function validateHeaderValue(name, value) {
  wire.checkValue(name, value);
}

module.exports = { OutgoingMessage, validateHeaderName, validateHeaderValue };
