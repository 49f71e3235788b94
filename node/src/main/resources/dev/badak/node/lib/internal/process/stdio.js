// `process.stdin`, `process.stdout` and `process.stderr`.
'use strict';

const io = require('binding/io');
const process = require('process');
const { Socket, suspend } = require('internal/net/socket');

const streams = [];

function createInput() {
  const stream = io.isTerminal(0)
    ? new (require('tty').ReadStream)(0)
    : new Socket({ fd: 0, writable: false, manualStart: true });
  // Paused, it neither keeps the program alive nor takes what a child should read.
  stream.on('pause', () => process.nextTick(() => stream.readableFlowing || suspend(stream)));
  return stream;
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

function createOutput(fd) {
  const isTerminal = io.isTerminal(fd);
  const stream = isTerminal
    ? new (require('tty').WriteStream)(fd)
    : new Socket({ fd, readable: false });
  Object.assign(stream, outputMembers, { _type: isTerminal ? 'tty' : 'pipe' });
  io.expose(fd, stream);
  return stream;
}

function streamFor(fd) {
  return (streams[fd] ??= Object.assign(fd === 0 ? createInput() : createOutput(fd), { fd }));
}

module.exports = { streamFor };
