// `net.Socket`: a duplex stream over a handle.
'use strict';

const errors = require('binding/errors');
const io = require('binding/io');
const { Buffer } = require('buffer');
const process = require('process');
const { LINK, Link, attach, configure, detach, startReading, stopReading, suspend, touch } =
    require('internal/net/link');
const { defineAccessors, inherit } = require('internal/stream/base');
const Duplex = require('internal/stream/duplex');

const WRITE_PENDING = 1;
const LONGEST_TIMEOUT = 2 ** 31 - 1;

const socketClosed = () => errors.error('ERR_SOCKET_CLOSED', 'Socket is closed');
const toSeconds = (milliseconds) => Math.max(0, ~~(milliseconds / 1000));

function openDescriptor(fd) {
  errors.requireInteger('fd', fd, 0, 2 ** 31 - 1);
  if (io.isInternetSocket(fd)) return require('internal/net/handles').adoptConnection(fd, 'open');
  const handle = io.open(fd);
  if (typeof handle === 'number') throw io.systemError(handle, 'open');
  return handle;
}

function readOptions(socket, options) {
  const link = socket[LINK];
  const { keepAlive, keepAliveInitialDelay: delay = 0, typeOfService, blockList, onread } = options;
  errors.requireNumber('options.keepAliveInitialDelay', delay);
  link.noDelay = Boolean(options.noDelay);
  if (keepAlive) link.keepAlive = [true, toSeconds(delay), 0, 0];
  if (typeOfService !== undefined) {
    link.typeOfService = errors.requireInteger('options.typeOfService', typeOfService, 0, 255);
  }
  if (blockList) {
    link.blockList = require('internal/net/arguments').requireBlockList('blockList', blockList);
  }
  if (onread) link.sink = require('internal/net/sink').from(socket, onread);
}

function Socket(given) {
  if (!(this instanceof Socket)) return new Socket(given);
  const options = typeof given === 'number' ? { fd: given } : { ...given };
  for (const mode of ['objectMode', 'readableObjectMode', 'writableObjectMode']) {
    if (options[mode]) throw errors.invalidValue(`options.${mode}`, true, 'is not supported');
  }
  this.connecting = false;
  this._hadError = false;
  this._handle = null;
  this._parent = null;
  this._host = null;
  this._sockname = null;
  this._peername = null;
  this.server = null;
  this._server = null;
  this[LINK] = new Link();
  readOptions(this, options);
  options.allowHalfOpen = Boolean(options.allowHalfOpen);
  options.emitClose = options.decodeStrings = false;
  options.autoDestroy = true;
  Duplex.call(this, options);
  const handle = options.handle ?? (options.fd === undefined ? null : openDescriptor(options.fd));
  if (handle?.isPipe !== undefined) {
    attach(this, require('internal/net/bound').takeHandle(handle));
    this[LINK].isSuspended = true;
  } else if (handle) {
    attach(this, handle);
    configure(this, handle);
    if (options.pauseOnCreate) this._readableState.flowing = false;
    else if (options.readable !== false && !options.manualStart) this.read(0);
  }
}
inherit(Socket, Duplex);

function sizeOfWrites(writes) {
  return writes.reduce((sum, { chunk, encoding }) => sum + Buffer.byteLength(chunk, encoding), 0);
}

function writeOnceConnected(socket, writes, callback) {
  const link = socket[LINK];
  const onClose = () => {
    link.bytesHeld = 0;
    socket.off('connect', onConnect);
    const message = 'Socket closed before the connection was established';
    callback(errors.error('ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message));
  };
  const onConnect = () => {
    link.bytesHeld = 0;
    socket.off('close', onClose);
    socket._writev(writes, callback);
  };
  link.bytesHeld = sizeOfWrites(writes);
  socket.once('connect', onConnect).once('close', onClose);
}

function settleWrite(socket, status, callback) {
  touch(socket);
  if (status === WRITE_PENDING) {
    socket[LINK].afterWrite = callback;
    socket[LINK].bytesUnsent = socket._handle?.writeQueueSize;
  } else if (status < 0) {
    callback(io.systemError(status, 'write'));
  } else {
    callback();
  }
}

function refuseAfterEnd(socket, callback) {
  const error = new Error('This socket has been ended by the other party');
  error.code = 'EPIPE';
  if (typeof callback === 'function') process.nextTick(callback, error);
  socket.destroy(error);
  return false;
}

function setReferenced(socket, isReferenced) {
  socket[LINK].isReferenced = isReferenced;
  socket._handle?.[isReferenced ? 'ref' : 'unref']?.();
  return socket;
}

/** The handle, if options can be set on it now. */
const liveHandle = (socket) => (socket.connecting ? null : socket._handle);

function checked(status, syscall) {
  if (status < 0) throw io.systemError(status, syscall);
  return status;
}

Object.assign(Socket.prototype, {
  connect(...args) {
    require('internal/net/connect')(this, args);
    return this;
  },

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

  pause() {
    if (this[LINK].sink) {
      this[LINK].sink.pause();
      stopReading(this);
    }
    return Duplex.prototype.pause.call(this);
  },

  resume() {
    if (this[LINK].sink) startReading(this);
    return Duplex.prototype.resume.call(this);
  },

  write(chunk, encoding, callback) {
    const reading = this._readableState;
    if (reading.endEmitted && this.writableEnded && !this.allowHalfOpen &&
        reading.readable !== false) {
      return refuseAfterEnd(this, typeof encoding === 'function' ? encoding : callback);
    }
    return Duplex.prototype.write.call(this, chunk, encoding, callback);
  },

  _write(chunk, encoding, callback) {
    if (this.connecting) writeOnceConnected(this, [{ chunk, encoding }], callback);
    else if (!this._handle) callback(socketClosed());
    else settleWrite(this, this._handle.write(chunk, encoding), callback);
  },

  _writev(writes, callback) {
    if (this.connecting) return writeOnceConnected(this, writes, callback);
    if (!this._handle?.writev || this._isStdio) {
      const bytes = writes.map(({ chunk, encoding }) =>
        typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk);
      return this._write(Buffer.concat(bytes), 'buffer', callback);
    }
    const pieces = [];
    for (let i = 0; i < writes.length; i++) pieces.push(writes[i].chunk, writes[i].encoding);
    settleWrite(this, this._handle.writev(pieces), callback);
  },

  _final(callback) {
    if (this.connecting) {
      this.once('connect', () => this._final(callback));
      return;
    }
    const status = this._handle?.shutdown();
    callback(status < 0 ? io.systemError(status, 'shutdown') : null);
  },

  _destroy(error, callback) {
    const link = this[LINK];
    const announce = () => this.emit('close', Boolean(error));
    this.connecting = false;
    link.dialler?.cancel();
    const handle = detach(this);
    this._sockname = null;
    handle?.close(() => {
      if (link.afterWrite) handle.onwrite(-require('os').constants.errno.ECANCELED);
      announce();
    });
    callback(error);
    if (!handle) process.nextTick(announce);
    if (this._server) {
      this._server._connections--;
      this._server._emitCloseIfDrained?.();
    }
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', this.destroy);
  },

  resetAndDestroy() {
    const handle = this._handle;
    if (!handle) return this.destroy(socketClosed());
    if (!handle.setOption || handle.family === 0) {
      throw errors.typeError('ERR_INVALID_HANDLE_TYPE', 'This handle type cannot be sent');
    }
    if (this.connecting) return this.once('connect', () => this.resetAndDestroy());
    handle.setOption('SO_LINGER', 0);
    return this.destroy();
  },

  setTimeout(milliseconds, listener) {
    if (this.destroyed) return this;
    if (!(errors.requireNumber('msecs', milliseconds) >= 0 && milliseconds < Infinity)) {
      throw errors.outOfRange('msecs', 'a non-negative finite number', milliseconds);
    } else if (milliseconds > LONGEST_TIMEOUT) {
      const problem = `${milliseconds} does not fit into a 32-bit signed integer.`;
      const outcome = `Timer duration was truncated to ${LONGEST_TIMEOUT}.`;
      process.emitWarning(`${problem}\n${outcome}`, 'TimeoutOverflowWarning');
    }
    if (listener !== undefined) {
      errors.requireFunction('callback', listener);
      this[milliseconds === 0 ? 'removeListener' : 'once']('timeout', listener);
    }
    const link = this[LINK];
    this.timeout = milliseconds;
    if (milliseconds > 0) link.idle ??= new (require('internal/net/idle'))(this);
    link.idle?.setLimit(Math.min(milliseconds, LONGEST_TIMEOUT));
    return this;
  },

  _unrefTimer() {
    touch(this);
  },

  /** A long write that the peer is still taking is no idleness. */
  _onTimeout() {
    const link = this[LINK];
    const before = link.bytesUnsent;
    link.bytesUnsent = this._handle?.writeQueueSize;
    if (link.bytesUnsent > 0 && link.bytesUnsent !== before) touch(this);
    else this.emit('timeout');
  },

  setNoDelay(enable = true) {
    const link = this[LINK];
    const isOn = Boolean(enable);
    if (isOn !== link.noDelay) liveHandle(this)?.setNoDelay?.(isOn);
    link.noDelay = isOn;
    return this;
  },

  setKeepAlive(...args) {
    const { enable, initialDelay, interval, count } =
      typeof args[0] === 'object' && args[0] !== null
        ? args[0]
        : { enable: args[0], initialDelay: args[1], interval: args[2], count: args[3] };
    const link = this[LINK];
    const wanted = [Boolean(enable), toSeconds(initialDelay), toSeconds(interval), ~~count];
    if (wanted.some((value, index) => value !== link.keepAlive?.[index])) {
      liveHandle(this)?.setKeepAlive?.(...wanted);
    }
    link.keepAlive = wanted;
    return this;
  },

  setTypeOfService(tos) {
    if (Number.isNaN(tos)) throw errors.invalidType('tos', 'of type number', tos);
    this[LINK].typeOfService = errors.requireInteger('tos', tos, 0, 255);
    checked(liveHandle(this)?.setOption?.('IP_TOS', tos), 'setTypeOfService');
    return this;
  },

  getTypeOfService() {
    const current = checked(liveHandle(this)?.getOption?.('IP_TOS'), 'getTypeOfService');
    return current ?? this[LINK].typeOfService ?? 0;
  },

  address() {
    return this._getsockname();
  },

  _getsockname() {
    if (this.connecting) return this._handle?.address?.() ?? {};
    return (this._sockname ??= this._handle?.address?.()) ?? {};
  },

  _getpeername() {
    return (this._peername ??= liveHandle(this)?.peer?.()) ?? {};
  },

  ref() {
    return setReferenced(this, true);
  },

  unref() {
    return setReferenced(this, false);
  },
});

defineAccessors(Socket.prototype, {
  get _connecting() {
    return this.connecting;
  },

  get pending() {
    return !this._handle || this.connecting;
  },

  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },

  get bufferSize() {
    return this._handle ? this.writableLength : undefined;
  },

  get bytesRead() {
    return (this._handle ?? this[LINK])?.bytesRead;
  },

  get _bytesDispatched() {
    return (this._handle ?? this[LINK])?.bytesWritten;
  },

  get bytesWritten() {
    if (!this[LINK]) return undefined;
    return this._bytesDispatched + this[LINK].bytesHeld + sizeOfWrites(this.writableBuffer);
  },
});

for (const [side, method] of [['local', '_getsockname'], ['remote', '_getpeername']]) {
  for (const [suffix, field] of [['Address', 'address'], ['Port', 'port'], ['Family', 'family']]) {
    Object.defineProperty(Socket.prototype, side + suffix, {
      get() {
        return this[method]()[field];
      },
      enumerable: true,
      configurable: true,
    });
  }
}

module.exports = { Socket, suspend };
