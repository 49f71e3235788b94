// The `onread` option of a socket, which puts input in the program's own buffers.
'use strict';

const process = require('process');
const { isUint8Array } = require('util/types');

class Sink {
  #socket;
  #callback;
  #nextBuffer;
  #buffer;
  /** What had been read when the program asked for a pause. */
  #rest = null;
  #isPaused = false;

  /** Null unless the option is complete. */
  static from(socket, { buffer, callback }) {
    const hasBuffer = isUint8Array(buffer) || typeof buffer === 'function';
    return hasBuffer && typeof callback === 'function' ? new Sink(socket, buffer, callback) : null;
  }

  constructor(socket, buffer, callback) {
    this.#socket = socket;
    this.#callback = callback;
    this.#nextBuffer = typeof buffer === 'function' ? buffer : () => buffer;
    this.#renew();
  }

  #renew() {
    const buffer = this.#nextBuffer();
    if (isUint8Array(buffer)) this.#buffer = buffer;
  }

  get isBehind() {
    return this.#rest !== null;
  }

  pause() {
    this.#isPaused = true;
  }

  /** Whether the program wants more. */
  take(chunk) {
    let rest = chunk;
    this.#isPaused = false;
    while (rest.length > 0 && !this.#isPaused && !this.#socket.destroyed) {
      const buffer = this.#buffer;
      if (!buffer?.length) {
        this.#socket.destroy(require('internal/net/errors').namedError('ENOBUFS', 'read'));
        return false;
      }
      const piece = rest.subarray(0, buffer.length);
      buffer.set(piece);
      rest = rest.subarray(piece.length);
      if (this.#callback.call(this.#socket, piece.length, buffer) === false) this.pause();
      this.#renew();
    }
    this.#rest = rest.length > 0 ? rest : null;
    return !this.#isPaused;
  }

  catchUp(readOn) {
    this.#isPaused = false;
    process.nextTick(() => {
      if (this.isBehind && !this.#isPaused && this.take(this.#rest)) readOn();
    });
  }
}

module.exports = Sink;
