// What ReadStream and WriteStream share: opening the file, and closing it once it is idle.
//
// They call the functions of `fs` by name each time, because programs replace those.
'use strict';

const errors = require('binding/errors');
const { handleBrand, requireOptions, requirePath } = require('binding/fs');
const fs = require('fs');

/** A stream's `{ calls, isBusy, onIdle, flush }`; `calls` is `fs` or what stands in for it. */
const access = Symbol('access');

/** A copy with the inherited options too. */
function optionsOf(given) {
  const source = requireOptions(given);
  const options = {};
  for (const key in source) options[key] = source[key];
  options.autoDestroy = options.autoClose === undefined ? true : options.autoClose;
  return options;
}

/** Lets a stream use a FileHandle as it would use `fs`. */
function callsOn(handle) {
  const release = require('internal/fs/file-handle').hold(handle);
  const report = (promise, callback, count) => promise.then(
      result => process.nextTick(callback, null, result?.[count]),
      error => process.nextTick(callback, error));
  return {
    read: (fd, buffer, offset, length, position, callback) =>
      report(handle.read(buffer, offset, length, position), callback, 'bytesRead'),
    write: (fd, buffer, offset, length, position, callback) =>
      report(handle.write(buffer, offset, length, position), callback, 'bytesWritten'),
    writev: (fd, buffers, position, callback) =>
      report(handle.writev(buffers, position), callback, 'bytesWritten'),
    fsync: (fd, callback) => report(handle.sync(), callback),
    close(fd, callback) {
      release();
      report(handle.close(), callback);
    },
  };
}

/** Gives a stream the properties that say which file it is on. Returns its `calls`. */
function describeFile(stream, path, options, usualFlags) {
  const { fd, signal, start } = options;
  if (start !== undefined) errors.requireInteger('start', start, 0);
  if (signal !== undefined) require('internal/abort').requireSignal('options.signal', signal);
  const calls = options.fs || fs;
  stream[access] = { calls, isBusy: false, onIdle: null, flush: false };
  if (fd === undefined || fd === null) {
    errors.requireFunction('options.fs.open', calls.open);
    stream.fd = null;
    stream.path = requirePath('path', path);
    stream.flags = options.flags === undefined ? usualFlags : options.flags;
    stream.mode = options.mode === undefined ? 0o666 : options.mode;
  } else if (typeof fd === 'number') {
    stream.fd = errors.requireInteger('fd', fd, 0, 2 ** 31 - 1);
  } else if (!fd[handleBrand]) {
    throw errors.invalidType('options.fd', 'of type number or an instance of FileHandle', fd);
  } else if (options.fs) {
    const message = 'The FileHandle with fs method is not implemented';
    throw errors.error('ERR_METHOD_NOT_IMPLEMENTED', message);
  } else {
    stream.fd = fd.fd;
    stream[access].calls = callsOn(fd);
  }
  stream.start = start;
  stream.pos = start;
  if (options.autoDestroy) errors.requireFunction('options.fs.close', stream[access].calls.close);
  return stream[access].calls;
}

/** Closing the handle closes its stream. This waits until the stream is whole. */
function followHandle(stream, { fd }) {
  if (fd?.[handleBrand]) fd.once('close', () => stream.close());
}

/** A subclass's own `open` method tells how it went only by the event that it emits. */
function openBySubclass(stream, callback) {
  const { emit } = stream;
  stream.emit = function (name, ...args) {
    if (name === 'open' || name === 'error') {
      stream.emit = emit;
      callback(name === 'error' ? args[0] : undefined);
    }
    return name === 'error' || emit.call(this, name, ...args);
  };
  stream.open();
}

function construct(callback) {
  if (typeof this.fd === 'number') return callback();
  if (typeof this.open === 'function') return openBySubclass(this, callback);
  return this[access].calls.open(this.path, this.flags, this.mode, (error, fd) => {
    if (error) return callback(error);
    this.fd = fd;
    callback();
    this.emit('open', fd);
    return this.emit('ready');
  });
}

function closeFile(stream, error, callback) {
  const { fd } = stream;
  if (fd === null) return callback(error);
  const { calls, flush } = stream[access];
  const close = flushError => {
    calls.close(fd, closeError => callback(closeError || flushError || error));
    stream.fd = null;
  };
  return flush ? calls.fsync(fd, close) : close();
}

/** A descriptor that is closed under a transfer may be another file's by the time that begins. */
function destroy(error, callback) {
  const state = this[access];
  if (state.isBusy) state.onIdle = late => closeFile(this, error || late, callback);
  else closeFile(this, error, callback);
}

/** Notes the end of a transfer. Returns whether the stream was destroyed during it. */
function endTransfer(stream, error) {
  const state = stream[access];
  const { onIdle } = state;
  state.isBusy = false;
  state.onIdle = null;
  onIdle?.(error);
  return onIdle !== null;
}

/** Makes `Stream` a subclass of `Base`, whose state is under `stateKey`. */
function defineFileStream(Stream, Base, stateKey, methods) {
  Object.setPrototypeOf(Stream, Base);
  Object.setPrototypeOf(Stream.prototype, Base.prototype);
  Object.assign(Stream.prototype, { _construct: construct, _destroy: destroy }, methods);
  const stateOf = stream => {
    if (stream?.[stateKey] !== undefined) return stream[stateKey];
    throw errors.typeError('ERR_INVALID_THIS', `Value of "this" must be of type ${Stream.name}`);
  };
  Object.defineProperties(Stream.prototype, {
    autoClose: {
      get() {
        return stateOf(this).autoDestroy;
      },
      set(value) {
        stateOf(this).autoDestroy = value;
      },
    },
    pending: {
      get() {
        return this.fd === null;
      },
      configurable: true,
    },
  });
}

module.exports = { access, defineFileStream, describeFile, endTransfer, followHandle, optionsOf };
