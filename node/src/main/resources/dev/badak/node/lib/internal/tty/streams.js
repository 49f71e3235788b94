// `tty.ReadStream` and `tty.WriteStream`.
'use strict';

const errors = require('binding/errors');
const io = require('binding/io');
const process = require('process');
const { Socket } = require('internal/net/socket');

const SIZE = Symbol('size');

function openTerminal(fd) {
  if (fd >> 0 !== fd || fd < 0) {
    throw errors.rangeError('ERR_INVALID_FD', `"fd" must be a positive integer: ${fd}`);
  }
  const handle = io.open(fd);
  if (typeof handle !== 'number') return handle;
  const { code } = io.systemError(handle, 'open');
  throw errors.error('ERR_TTY_INIT_FAILED', `TTY initialization failed: ${code}`);
}

function ReadStream(fd, options) {
  if (!(this instanceof ReadStream)) return new ReadStream(fd, options);
  const handle = openTerminal(fd);
  Socket.call(this, { readableHighWaterMark: 0, handle, manualStart: true, ...options });
  this.isRaw = false;
  this.isTTY = true;
}
Object.setPrototypeOf(ReadStream.prototype, Socket.prototype);
Object.setPrototypeOf(ReadStream, Socket);

ReadStream.prototype.setRawMode = function setRawMode(isRaw) {
  const status = this._handle ? io.setRaw(this._handle.fd, isRaw) : 0;
  if (status < 0) this.emit('error', io.systemError(status, 'setRawMode'));
  else this.isRaw = Boolean(isRaw);
  return this;
};

ReadStream.prototype._destroy = function _destroy(error, callback) {
  if (this.isRaw && this._handle) io.setRaw(this._handle.fd, false);
  Socket.prototype._destroy.call(this, error, callback);
};

function WriteStream(fd) {
  if (!(this instanceof WriteStream)) return new WriteStream(fd);
  Socket.call(this, { readable: false, handle: openTerminal(fd) });
  this._handle.setBlocking(true);
  this.on('newListener', (event) => event === 'resize' && sizeOf(this));
}
Object.setPrototypeOf(WriteStream.prototype, Socket.prototype);
Object.setPrototypeOf(WriteStream, Socket);

/** Asking costs a first foreign call, so the size is followed only once the program wants it. */
function sizeOf(stream) {
  if (!stream[SIZE] && stream._handle) {
    stream[SIZE] = io.windowSize(stream._handle.fd) ?? [];
    if (stream._isStdio) process.on('SIGWINCH', () => stream._refreshSize());
  }
  return stream[SIZE] ?? [];
}

['columns', 'rows'].forEach((name, index) => {
  Object.defineProperty(WriteStream.prototype, name, {
    get() {
      return sizeOf(this)[index];
    },
    set(value) {
      sizeOf(this)[index] = value;
    },
    enumerable: true,
    configurable: true,
  });
});

Object.assign(WriteStream.prototype, {
  isTTY: true,

  _refreshSize() {
    const [columns, rows] = sizeOf(this);
    const size = this._handle && io.windowSize(this._handle.fd);
    if (size && (size[0] !== columns || size[1] !== rows)) {
      this[SIZE] = size;
      this.emit('resize');
    }
  },

  getWindowSize() {
    return [this.columns, this.rows];
  },

  getColorDepth: (env) => require('internal/tty/colors').getColorDepth(env),
  hasColors: (count, env) => require('internal/tty/colors').hasColors(count, env),
});

for (const name of ['cursorTo', 'moveCursor', 'clearLine', 'clearScreenDown']) {
  WriteStream.prototype[name] = function (...args) {
    return require('readline')[name](this, ...args);
  };
}

module.exports = { ReadStream, WriteStream };
