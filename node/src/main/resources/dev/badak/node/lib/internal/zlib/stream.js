// The stream that all formats share. It gives each chunk to its codec, and takes the output in
// bounded steps on the pool, pausing while its reader is behind.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/zlib');
const { Buffer, kMaxLength } = require('buffer');
const { inherit } = require('internal/stream/base');
const { zstdErrors } = require('internal/zlib/constants');
const { BINARY, asBuffer, numberOption } = require('internal/zlib/formats');
const { nextTick } = require('process');
const { Transform, finished } = require('stream');

const STATE = Symbol('state');

/** A flush is an empty write that carries its kind, so that it keeps its place among the others. */
const FLUSH = Symbol('flush');

/** What such a write does to the codec before the next takes it to the pool. Returns any error. */
const AFTERWARDS = Symbol('afterwards');

const EMPTY = Buffer.alloc(0);

function ZlibBase(format, options) {
  const { flushes } = format;
  const flushOption = (name, usual) =>
    flushes[Math.trunc(numberOption(`options.${name}`, options[name], 0, flushes.length - 1))] ??
    usual;
  const open = format.configure(this, options);
  this._chunkSize = Math.trunc(
    numberOption('options.chunkSize', options.chunkSize, 64, Infinity, 16384),
  );
  this[STATE] = {
    flushes,
    open,
    usualFlush: flushOption('flush', 'NONE'),
    lastFlush: flushOption('finishFlush', 'FINISH'),
    maxOutputLength: numberOption(
      'options.maxOutputLength',
      options.maxOutputLength,
      1,
      kMaxLength,
      kMaxLength,
    ),
    wantsInfo: Boolean(options.info),
    rejectsGarbage: Boolean(options.rejectGarbageAfterEnd),
    isOnPool: false,
    resume: undefined,
  };
  Transform.call(this, {
    ...options,
    encoding: null,
    objectMode: false,
    writableObjectMode: false,
  });
  this.bytesWritten = 0;
  this._handle = open();
}

inherit(ZlibBase, Transform);

Object.defineProperty(ZlibBase.prototype, '_closed', {
  configurable: true,
  get() {
    return !this._handle;
  },
});

function release(stream) {
  // A step that is on the pool closes the codec when it comes back.
  if (stream._handle && !stream[STATE].isOnPool) binding.close(stream._handle);
  stream._handle = null;
}

function requireOpen(stream) {
  if (!stream._handle) throw errors.error('ERR_INTERNAL_ASSERTION', 'zlib binding closed');
  return stream._handle;
}

function garbageError() {
  const message = 'Trailing junk found after the end of the compressed stream';
  return errors.typeError('ERR_TRAILING_JUNK_AFTER_STREAM_END', message);
}

/** The binding knows Zstandard's errors only by their numbers. */
function named(error) {
  if (error?.code === 'ZSTD_error') error.code = zstdErrors[error.errno] ?? 'ZSTD_error_GENERIC';
  return error;
}

function processChunk(stream, chunk, flush, callback) {
  const state = stream[STATE];
  const handle = stream._handle;
  if (!handle) {
    nextTick(callback);
    return;
  }
  let remaining = chunk.byteLength;
  binding.feed(handle, chunk, flush);
  step();

  function step() {
    state.isOnPool = true;
    binding.step(handle, stepped);
  }

  function stepped(_, { output, unread, hasMore, error }) {
    state.isOnPool = false;
    if (!stream._handle) binding.close(handle);
    stream.bytesWritten += remaining - unread;
    remaining = unread;
    let hasRoom = true;
    for (let at = 0; at < output.length && !stream.destroyed; at += stream._chunkSize) {
      hasRoom = stream.push(output.subarray(at, at + stream._chunkSize));
    }
    const failure =
      named(error) ?? (!hasMore && unread > 0 && state.rejectsGarbage ? garbageError() : undefined);
    if (failure) stream.destroy(failure);
    if (stream.destroyed || !stream._handle) {
      callback(failure);
    } else if (hasMore) {
      if (hasRoom) step();
      else state.resume = step;
    } else {
      // The codec leaves input only when its data has ended.
      if (unread > 0) stream.push(null);
      callback(chunk[AFTERWARDS]?.());
    }
  }
}

Object.assign(ZlibBase.prototype, {
  _transform(chunk, encoding, callback) {
    const state = this[STATE];
    const isLast = this.writableEnded && this.writableLength === chunk.byteLength;
    processChunk(
      this,
      chunk,
      isLast ? state.lastFlush : (chunk[FLUSH] ?? state.usualFlush),
      callback,
    );
  },

  _flush(callback) {
    processChunk(this, EMPTY, this[STATE].lastFlush, callback);
  },

  /** The writable side finishes without waiting for the last output to be read. */
  _final(callback) {
    callback();
  },

  _read(size) {
    const { resume } = this[STATE];
    this[STATE].resume = undefined;
    if (resume && this._handle) resume();
    else Transform.prototype._read.call(this, size);
  },

  _destroy(error, callback) {
    release(this);
    callback(error);
  },

  flush(kind, callback) {
    if (typeof kind === 'function') [kind, callback] = [undefined, kind];
    const { flushes } = this[STATE];
    const usual = flushes.includes('FULL') ? 'FULL' : 'SYNC';
    const flush = flushes[Math.trunc(numberOption('kind', kind, 0, flushes.length - 1))] ?? usual;
    if (this.writableFinished) {
      if (callback) nextTick(callback);
    } else if (this.writableEnded) {
      if (callback) this.once('end', callback);
    } else {
      this.write(Object.assign(Buffer.alloc(0), { [FLUSH]: flush }), callback);
    }
  },

  params(level, strategy, callback) {
    const newLevel = numberOption('level', level, -1, 9, this._level);
    const newStrategy = numberOption('strategy', strategy, 0, 4, this._strategy);
    if (newLevel === this._level && newStrategy === this._strategy) {
      if (callback) nextTick(callback);
      return;
    }
    const change = () => {
      this._level = newLevel;
      this._strategy = newStrategy;
      try {
        return binding.setParameters(this._handle, newLevel, newStrategy);
      } catch (error) {
        return error;
      }
    };
    this.write(Object.assign(Buffer.alloc(0), { [FLUSH]: 'SYNC', [AFTERWARDS]: change }), callback);
  },

  reset() {
    const state = this[STATE];
    if (state.isOnPool || state.resume) {
      throw errors.error(
        'ERR_INVALID_STATE',
        'Cannot reset zlib stream while a write is in progress',
      );
    }
    binding.close(requireOpen(this));
    this._handle = state.open();
  },

  close(callback) {
    if (callback) finished(this, callback);
    this.destroy();
  },

  /** Undocumented, but packages use it to work synchronously on a stream. */
  _processChunk(chunk, flush, callback) {
    const name = this[STATE].flushes[flush] ?? 'NONE';
    if (typeof callback === 'function') return processChunk(this, chunk, name, callback);
    return processNow(this, chunk, name);
  },
});

function tooLarge(limit) {
  return errors.rangeError(
    'ERR_BUFFER_TOO_LARGE',
    `Cannot create a Buffer larger than ${limit} bytes`,
  );
}

function processNow(stream, input, flush) {
  const { maxOutputLength, rejectsGarbage } = stream[STATE];
  const handle = requireOpen(stream);
  const pieces = [];
  let length = 0;
  let step;
  binding.feed(handle, input, flush);
  do {
    step = binding.step(handle);
    if (step.error) throw named(step.error);
    length += step.output.length;
    if (length > maxOutputLength) throw tooLarge(maxOutputLength);
    pieces.push(step.output);
  } while (step.hasMore);
  if (step.unread > 0 && rejectsGarbage) throw garbageError();
  stream.bytesWritten += input.byteLength - step.unread;
  return pieces.length === 1 ? pieces[0] : Buffer.concat(pieces, length);
}

function inputOf(data) {
  const input = typeof data === 'string' ? Buffer.from(data) : asBuffer(data);
  if (!input) throw errors.invalidType('buffer', `of type string or ${BINARY}`, data);
  return input;
}

const resultOf = (engine, buffer) => (engine[STATE].wantsInfo ? { buffer, engine } : buffer);

/** The synchronous form of a function such as gzip(). */
function processAll(stream, data) {
  try {
    return resultOf(stream, processNow(stream, inputOf(data), stream[STATE].lastFlush));
  } finally {
    release(stream);
  }
}

/** The form with a callback. */
function collect(stream, data, callback) {
  const { maxOutputLength } = stream[STATE];
  const input = inputOf(data);
  const pieces = [];
  let length = 0;
  stream.on('data', (piece) => {
    pieces.push(piece);
    length += piece.length;
    if (length > maxOutputLength) stream.destroy(tooLarge(maxOutputLength));
  });
  stream.on('error', callback);
  stream.on('end', () => {
    stream.close();
    callback(null, resultOf(stream, Buffer.concat(pieces, length)));
  });
  stream.end(input);
}

module.exports = { ZlibBase, collect, processAll };
