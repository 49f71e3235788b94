// The handle of a TLS socket. Upwards it is what `net.Socket` expects (see StreamHandle.java), and
// downwards it moves records between a native connection and the transport.
//
// No data passes either way until `onEvent('secure')` has returned, which is where a peer that is
// not trusted gets its socket destroyed.
'use strict';

const { error } = require('binding/errors');
const binding = require('binding/tls');
const { Buffer } = require('buffer');
const { tap } = require('internal/tls/transport');
const { Socket } = require('net');
const process = require('process');
const { queueMicrotask, setImmediate } = require('timers');

const WRITE_PENDING = 1;
/** A long write is encrypted in pieces, so that it is not held in memory twice. */
const PIECE_SIZE = 256 * 1024;
/** Only a peer that keeps asking for new keys, and reads nothing, gets this far behind. */
const MOST_UNSENT = 16 * PIECE_SIZE;

class TlsHandle {
  bytesRead = 0;
  bytesWritten = 0;
  writeQueueSize = 0;
  #socket;
  #transport;
  #input;
  #onEvent;
  /** The write or the shutdown that waits for the handshake. */
  #deferred = null;
  #isSecure = false;
  #isReading = false;
  #isRunning = true;
  #isWaiting = false;
  #hasNews = false;
  #hasTransportEnded = false;
  #hasEnded = false;
  #isClosed = false;

  /** `onEvent` gets the native connection's events, and 'write' for one before the handshake. */
  constructor(socket, transport, isServer, onEvent) {
    this.connection = binding.createConnection(isServer);
    this.#socket = socket;
    this.#transport = transport;
    this.#onEvent = onEvent;
    this.#input = tap(transport, (chunk) => this.#receive(chunk));
    transport.on('error', (problem) => this.#onTransportError(problem));
    transport.on('close', () => this.#onTransportClose());
    // Nothing is handled before the program has had time to listen.
    process.nextTick(() => {
      this.#isRunning = false;
      if (transport.destroyed) this.#onTransportClose();
      else this.proceed();
    });
  }

  /** Packages look for the underlying stream here. */
  get _parentWrap() {
    return this.#transport;
  }

  get fd() {
    return this.#transport._handle?.fd;
  }

  verifyError() {
    return this.connection.verifyError();
  }

  /** Handles nothing more until `proceed` is called. */
  wait() {
    this.#isWaiting = true;
    this.#input.pause();
  }

  /** Carries on, after doing something to the connection that may fail it. */
  proceed(action = undefined) {
    if (this.#isClosed) return;
    if (action !== undefined) {
      this.#isWaiting = false;
      this.#attempt(action);
    }
    this.#run();
    if (this.#wantsInput) this.#input.resume();
  }

  get #wantsInput() {
    return !this.#isClosed && !this.#isWaiting && (this.#isReading || !this.#isSecure);
  }

  #receive(chunk) {
    if (this.#isClosed || this.#hasEnded) return;
    if (chunk === null) this.#hasTransportEnded = true;
    else this.connection.receive(chunk);
    this.#run();
  }

  #run() {
    // A transport in the same program may answer while it is being written to.
    this.#hasNews = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#hasNews) {
        this.#hasNews = false;
        let isBusy = true;
        while (isBusy && this.#wantsInput && !this.#hasEnded) isBusy = this.#step();
        this.#flush();
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** Returns whether to take another at once. */
  #step() {
    let next;
    try {
      next = this.connection.next() ?? (this.#hasTransportEnded ? 'end' : undefined);
    } catch (problem) {
      this.#fail(problem);
    }
    if (next === undefined) return false;
    if (typeof next !== 'string') {
      this.bytesRead += next.length;
      this.onread(0, next);
      if (this.connection.hasInput()) return this.#yieldToReader();
    } else if (next === 'end') {
      this.#hasEnded = true;
      this.onread(0);
    } else if (next === 'secure') {
      this.#release();
    } else {
      this.#onEvent(next);
    }
    return true;
  }

  /** Ticks and promises get their turn after each record, as they do after each read. */
  #yieldToReader() {
    queueMicrotask(() => process.nextTick(() => this.#run()));
    return false;
  }

  #release() {
    const deferred = this.#deferred;
    this.#deferred = null;
    this.#isSecure = true;
    this.#onEvent('secure');
    if (!this.#isClosed) deferred?.();
    if (!this.#isReading) this.#input.pause();
  }

  #attempt(action) {
    try {
      action(this.connection);
    } catch (problem) {
      this.#fail(problem);
    }
  }

  #fail(problem) {
    this.#flush();
    this.#socket.destroy(problem);
  }

  #flush() {
    const records = this.#isClosed ? undefined : this.connection.takeOutput();
    if (records === undefined || this.#transport.writable === false) return;
    if (this.#transport.writableLength > MOST_UNSENT) {
      this.#socket.destroy(error('ERR_TLS_SESSION_ATTACK', 'The peer does not read TLS replies'));
    } else {
      this.#transport.write(records);
    }
  }

  /** Once the peer has said all that it had to, a reset matters only to a write. */
  #onTransportError(problem) {
    if (!this.#hasEnded || !this.#isSecure) this.#socket.destroy(problem);
  }

  #onTransportClose() {
    const socket = this.#socket;
    const isOrderly = this.#hasEnded || this.#hasTransportEnded;
    if (isOrderly && !socket.readableEnded) socket.once('end', () => socket.destroy());
    else socket.destroy();
  }

  #send(chunk, encoding) {
    const isLong = chunk.length > PIECE_SIZE;
    const piece = isLong ? chunk.subarray(0, PIECE_SIZE) : chunk;
    this.#attempt((connection) => (this.bytesWritten += connection.send(piece, encoding)));
    if (this.#isClosed) return;
    const done = (problem) => {
      if (problem) this.#socket.destroy(problem);
      if (this.#isClosed) return;
      if (isLong) return this.#send(chunk.subarray(PIECE_SIZE));
      this.writeQueueSize = 0;
      this.onwrite(0);
    };
    const records = this.connection.takeOutput();
    this.writeQueueSize = records?.length ?? 0;
    if (records === undefined) process.nextTick(done);
    else this.#transport.write(records, done);
  }

  write(given, encoding) {
    const isLongText = typeof given === 'string' && given.length > PIECE_SIZE;
    const chunk = isLongText ? Buffer.from(given, encoding) : given;
    if (this.#isSecure) {
      this.#send(chunk, encoding);
    } else {
      this.#deferred = () => this.#send(chunk, encoding);
      this.#onEvent('write');
    }
    return WRITE_PENDING;
  }

  /** A client finishes a handshake before it says goodbye. A server need not wait for one. */
  finish(waitsForHandshake, callback) {
    if (!this.#isSecure && waitsForHandshake && !this.#hasEnded) {
      this.#deferred = () => this.finish(false, callback);
      this.#onEvent('write');
      return;
    }
    if (this.#isSecure) this.#attempt((connection) => connection.closeOutput());
    this.#flush();
    if (this.#transport.writable === false) callback();
    else this.#transport.end(() => callback());
  }

  readStart() {
    if (this.#isReading) return 0;
    this.#isReading = true;
    process.nextTick(() => this.proceed());
    return 0;
  }

  readStop() {
    this.#isReading = false;
    if (this.#isSecure) this.#input.pause();
    return 0;
  }

  close(callback) {
    this.#isClosed = true;
    this.#deferred = null;
    const transport = this.#transport;
    const closesSoon = transport instanceof Socket && Boolean(transport._handle);
    if (callback && closesSoon) transport.once('close', () => callback());
    else if (callback) setImmediate(callback);
    transport.destroy?.();
  }

  adoptContext() {
    this.#transport._handle?.adoptContext?.();
  }

  ref() {
    this.#transport.ref?.();
  }

  unref() {
    this.#transport.unref?.();
  }
}

module.exports = { TlsHandle };
