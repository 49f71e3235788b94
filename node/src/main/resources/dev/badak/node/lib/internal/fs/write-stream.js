// `fs.WriteStream`.
'use strict';

const { error: codedError, requireBoolean, requireFunction } = require('binding/errors');
const { access, defineFileStream, describeFile, endTransfer, followHandle, optionsOf } =
    require('internal/fs/file-stream');
const { Writable } = require('stream');

function WriteStream(path, givenOptions) {
  if (!(this instanceof WriteStream)) return new WriteStream(path, givenOptions);
  const options = optionsOf(givenOptions);
  options.decodeStrings = true;
  const flush = requireBoolean('options.flush', options.flush ?? false);
  const calls = describeFile(this, path, options, 'w');
  if (calls.write || !calls.writev) requireFunction('options.fs.write', calls.write);
  if (calls.writev) requireFunction('options.fs.writev', calls.writev);
  else this._writev = null;
  if (flush) requireFunction('options.fs.fsync', calls.fsync);
  this[access].flush = flush;
  this.bytesWritten = 0;
  Writable.call(this, options);
  if (options.encoding) this.setDefaultEncoding(options.encoding);
  followHandle(this, options);
}

/** What is left of the buffers after their first `count` bytes. */
function remainder(buffers, count) {
  let index = 0;
  let skip = count;
  while (index < buffers.length && skip >= buffers[index].length) skip -= buffers[index++].length;
  if (index === buffers.length) return null;
  return [buffers[index].subarray(skip), ...buffers.slice(index + 1)];
}

/** Goes on until all is written: a write may be short, and a non-blocking pipe may be full. */
function writeAll(stream, buffers, callback) {
  const state = stream[access];
  const onWritten = (failure, written) => {
    const error = failure?.code === 'EAGAIN' ? null : failure;
    const count = failure ? 0 : written;
    stream.bytesWritten += count;
    if (stream.pos !== undefined) stream.pos += count;
    const rest = error ? null : remainder(buffers, count);
    if (rest !== null && !stream.destroyed) {
      if (count > 0) writeAll(stream, rest, callback);
      else setTimeout(writeAll, 1, stream, rest, callback);
      return;
    }
    const lost = error || (stream.destroyed ? destroyedError() : undefined);
    endTransfer(stream, error);
    callback(lost);
  };
  const { calls } = state;
  state.isBusy = true;
  if (calls.write && (buffers.length === 1 || !calls.writev)) {
    calls.write(stream.fd, buffers[0], 0, buffers[0].length, stream.pos, onWritten);
  } else {
    calls.writev(stream.fd, buffers, stream.pos, onWritten);
  }
}

function destroyedError() {
  return codedError('ERR_STREAM_DESTROYED', 'Cannot call write after a stream was destroyed');
}

function close(callback) {
  if (typeof callback === 'function') {
    if (this.closed) return process.nextTick(callback);
    this.once('close', callback);
  }
  if (!this.autoClose && (this.writableFinished || this.errored)) return void this.destroy();
  if (!this.autoClose) this.once('finish', () => this.destroy());
  return void this.end();
}

defineFileStream(WriteStream, Writable, '_writableState', {
  _write(chunk, encoding, callback) {
    writeAll(this, [chunk], callback);
  },

  _writev(entries, callback) {
    writeAll(this, entries.map(entry => entry.chunk), callback);
  },

  close,
  destroySoon: Writable.prototype.end,
});

function createWriteStream(path, options) {
  return new WriteStream(path, options);
}

module.exports = { WriteStream, createWriteStream };
