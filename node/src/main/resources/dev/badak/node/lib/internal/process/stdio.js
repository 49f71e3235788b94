// `process.stdin`, `process.stdout` and `process.stderr`.
'use strict';

const io = require('binding/io');
const process = require('process');
const { Socket, suspend } = require('internal/net/socket');

let stdin;

function createInput() {
  const stream = io.isTerminal(0)
    ? new (require('tty').ReadStream)(0)
    : new Socket({ fd: 0, writable: false, manualStart: true });
  // Paused, it neither keeps the program alive nor takes what a child should read.
  stream.on('pause', () => process.nextTick(() => stream.readableFlowing || suspend(stream)));
  return Object.assign(stream, { fd: 0 });
}

const isUnheard = (stream, error) => error?.syscall === 'write' && !stream.listenerCount('error');

/** What sets the standard outputs apart from other sockets. */
const outputMembers = {
  _isStdio: true,

  /** A loop that only writes would never reach the `error` event. */
  _write(chunk, encoding, callback) {
    const status = this._handle.write(chunk, encoding);
    if (status === 0) return callback();
    const error = io.systemError(status, 'write');
    if (isUnheard(this, error)) io.giveUp(status);
    callback(error);
  },

  /** `pipe` listens for errors, but only to pass them on. */
  emit(event, ...args) {
    if (event === 'error' && isUnheard(this, args[0])) io.giveUp(args[0].errno);
    return Socket.prototype.emit.call(this, event, ...args);
  },

  /** The descriptor stays open, and the stream usable. */
  _destroy(error, callback) {
    callback(error);
    this._undestroy();
    process.nextTick(() => this.emit('close'));
  },

  destroySoon() {
    this.destroy();
  },
};

/** Makes a socket of the object that has stood for an output until now. */
function completeOutput(stream, fd) {
  const isTerminal = io.isTerminal(fd);
  const Type = isTerminal ? require('tty').WriteStream : Socket;
  Object.setPrototypeOf(stream, Type.prototype);
  Type.call(stream, isTerminal ? fd : { fd, readable: false });
  Object.assign(stream, outputMembers, { _type: isTerminal ? 'tty' : 'pipe' });
}

module.exports = { completeOutput, input: () => (stdin ??= createInput()) };
