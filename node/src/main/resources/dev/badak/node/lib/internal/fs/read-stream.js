// `fs.ReadStream`.
'use strict';

const { outOfRange, requireFunction, requireInteger } = require('binding/errors');
const { access, defineFileStream, describeFile, endTransfer, followHandle, optionsOf } =
    require('internal/fs/file-stream');
const stream = require('stream');

const { Readable } = stream;

function ReadStream(path, givenOptions) {
  if (!(this instanceof ReadStream)) return new ReadStream(path, givenOptions);
  const options = optionsOf(givenOptions);
  options.highWaterMark ??= 64 * 1024;
  const { start, end = Infinity } = options;
  if (end !== Infinity) requireInteger('end', end, 0);
  if (typeof start === 'number' && start > end) {
    throw outOfRange('start', `<= "end" (here: ${end})`, start);
  }
  requireFunction('options.fs.read', describeFile(this, path, options, 'r').read);
  this.end = end;
  this.bytesRead = 0;
  Readable.call(this, options);
  followHandle(this, options);
}

/** A short chunk is copied, so that it does not keep the whole buffer alive. */
function firstBytes(buffer, count) {
  if (count === buffer.length) return buffer;
  const chunk = Buffer.allocUnsafeSlow(count);
  buffer.copy(chunk, 0, 0, count);
  return chunk;
}

defineFileStream(ReadStream, Readable, '_readableState', {
  _read(wanted) {
    const size = Math.min(wanted, this.end - (this.pos ?? this.bytesRead) + 1);
    if (size <= 0) {
      this.push(null);
      return;
    }
    const buffer = Buffer.allocUnsafeSlow(size);
    const state = this[access];
    state.isBusy = true;
    state.calls.read(this.fd, buffer, 0, size, this.pos, (error, count) => {
      if (endTransfer(this, error)) return;
      if (error) {
        require('internal/stream/life-cycle').fail(this, error);
        return;
      }
      if (this.pos !== undefined) this.pos += count;
      this.bytesRead += count;
      this.push(count > 0 ? firstBytes(buffer, count) : null);
    });
  },

  close(callback) {
    if (typeof callback === 'function') stream.finished(this, callback);
    this.destroy();
  },
});

function createReadStream(path, options) {
  return new ReadStream(path, options);
}

module.exports = { ReadStream, createReadStream };
