// `net.Socket`: a duplex stream over a handle, whose interface is described in StreamHandle.java.
'use strict';

const errors = require('binding/errors');
const io = require('binding/io');
const { Buffer } = require('buffer');
const process = require('process');
const Duplex = require('internal/stream/duplex');
const { setTimeout, clearTimeout } = require('timers');

const WRITE_PENDING = 1;
const LINK = Symbol('link');

/** What a socket knows of its handle. */
class Link {
  isReading = false;
  /** Reading was stopped behind the stream's back, so the stream will not ask for it again. */
  isSuspended = false;
  bytesRead = 0;
  bytesWritten = 0;
  afterWrite = null;
  idleTimer = null;
}

function openDescriptor(fd) {
  const handle = io.open(errors.requireInteger('fd', fd, 0, 2 ** 31 - 1));
  if (typeof handle === 'number') throw io.systemError(handle, 'open');
  return handle;
}

function Socket(given) {
  if (!(this instanceof Socket)) return new Socket(given);
  const options = typeof given === 'number' ? { fd: given } : { ...given };
  for (const mode of ['objectMode', 'readableObjectMode', 'writableObjectMode']) {
    if (options[mode]) throw errors.invalidValue(`options.${mode}`, true, 'is not supported');
  }
  this.connecting = false;
  this._handle = null;
  this[LINK] = new Link();
  const allowHalfOpen = Boolean(options.allowHalfOpen);
  Duplex.call(this, { ...options, allowHalfOpen, emitClose: false, decodeStrings: false });
  const handle = options.handle ?? (options.fd === undefined ? null : openDescriptor(options.fd));
  if (handle) {
    this._handle = Object.assign(handle, { owner: this, onread, onwrite });
    if (options.readable !== false && !options.manualStart) this.read(0);
  }
}
Object.setPrototypeOf(Socket.prototype, Duplex.prototype);
Object.setPrototypeOf(Socket, Duplex);

function onread(status, chunk) {
  const socket = this.owner;
  const link = socket[LINK];
  link.idleTimer?.refresh();
  if (chunk) {
    link.bytesRead += chunk.length;
    if (!socket.push(chunk)) stopReading(socket);
  } else if (status < 0) {
    socket.destroy(io.systemError(status, 'read'));
  } else {
    socket.push(null);
    // A socket that nobody reads must still end.
    socket.read(0);
  }
}

function onwrite(status) {
  const link = this.owner[LINK];
  const callback = link.afterWrite;
  link.afterWrite = null;
  link.idleTimer?.refresh();
  callback(status < 0 ? io.systemError(status, 'write') : null);
}

function startReading(socket) {
  const link = socket[LINK];
  link.isSuspended = false;
  if (link.isReading || !socket._handle) return;
  link.isReading = true;
  const status = socket._handle.readStart();
  if (status < 0) socket.destroy(io.systemError(status, 'read'));
}

function stopReading(socket) {
  if (socket[LINK].isReading) socket._handle?.readStop();
  socket[LINK].isReading = false;
}

/** Leaves further input to other processes, until the program asks for it. */
function suspend(socket) {
  stopReading(socket);
  socket[LINK].isSuspended = true;
}

const members = {
  _read() {
    if (!this[LINK].isSuspended) startReading(this);
  },

  read(size) {
    // The stream itself calls read(0) to fill its buffer, which is no sign of interest.
    if (this[LINK].isSuspended && (size !== 0 || this.listenerCount('readable') > 0)) {
      startReading(this);
    }
    return Duplex.prototype.read.call(this, size);
  },

  _write(chunk, encoding, callback) {
    const link = this[LINK];
    if (!this._handle) return callback(errors.error('ERR_SOCKET_CLOSED', 'Socket is closed'));
    link.idleTimer?.refresh();
    const status = this._handle.write(chunk, encoding);
    if (status === WRITE_PENDING) link.afterWrite = callback;
    else if (status < 0) callback(io.systemError(status, 'write'));
    else callback();
  },

  _writev(writes, callback) {
    const bytes = writes.map(({ chunk, encoding }) =>
      typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk);
    this._write(Buffer.concat(bytes), 'buffer', callback);
  },

  _final(callback) {
    const status = this._handle?.shutdown();
    callback(status < 0 ? io.systemError(status, 'shutdown') : null);
  },

  _destroy(error, callback) {
    const link = this[LINK];
    const handle = this._handle;
    const announce = () => this.emit('close', Boolean(error));
    clearTimeout(link.idleTimer);
    link.bytesWritten = handle?.bytesWritten ?? 0;
    this._handle = null;
    handle?.close(() => {
      if (link.afterWrite) handle.onwrite(-require('os').constants.errno.ECANCELED);
      announce();
    });
    callback(error);
    if (!handle) process.nextTick(announce);
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', this.destroy);
  },

  setTimeout(milliseconds, listener) {
    if (this.destroyed) return this;
    if (!(errors.requireNumber('msecs', milliseconds) >= 0 && milliseconds < Infinity)) {
      throw errors.outOfRange('msecs', 'a non-negative finite number', milliseconds);
    }
    if (listener !== undefined) {
      errors.requireFunction('callback', listener);
      this[milliseconds === 0 ? 'removeListener' : 'once']('timeout', listener);
    }
    const link = this[LINK];
    const delay = Math.min(milliseconds, 2 ** 31 - 1);
    this.timeout = milliseconds;
    clearTimeout(link.idleTimer);
    link.idleTimer = delay === 0 ? null : setTimeout(() => this.emit('timeout'), delay).unref();
    return this;
  },

  connect() {
    throw errors.unsupported('connecting sockets');
  },

  resetAndDestroy() {
    throw errors.typeError('ERR_INVALID_HANDLE_TYPE', 'This handle type cannot be sent');
  },

  // The next three have no meaning for a pipe, here or in Node.
  setNoDelay(isOn = true) {
    this._handle?.setNoDelay?.(isOn);
    return this;
  },

  setKeepAlive(isOn = false, delay = 0) {
    this._handle?.setKeepAlive?.(isOn, delay);
    return this;
  },

  address() {
    return this._handle?.address?.() ?? {};
  },

  ref() {
    this._handle?.ref();
    return this;
  },

  unref() {
    this._handle?.unref();
    return this;
  },

  get pending() {
    return !this._handle || this.connecting;
  },

  get readyState() {
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },

  get bufferSize() {
    return this._handle ? this.writableLength : undefined;
  },

  get bytesRead() {
    return this[LINK]?.bytesRead;
  },

  get bytesWritten() {
    if (!this[LINK]) return undefined;
    const sizeOf = ({ chunk, encoding }) => Buffer.byteLength(chunk, encoding);
    const queued = this.writableBuffer.reduce((sum, write) => sum + sizeOf(write), 0);
    return (this._handle ?? this[LINK]).bytesWritten + queued;
  },
};
Object.defineProperties(Socket.prototype, Object.getOwnPropertyDescriptors(members));

module.exports = { Socket, suspend };
