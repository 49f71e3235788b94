// Writable: its public face. The rules of flow are in write-flow.js.
'use strict';

const { error } = require('binding/errors');
const { Buffer } = require('buffer');
const { Stream, defineAccessors, inherit, notBytes, requireEncoding, viewAsBuffer } =
    require('internal/stream/base');
const { begin, fail, lifeCycleMethods } = require('internal/stream/life-cycle');
const { WritableState, abandonBacklog, finishIfIdle, flush, ignore, startAfterConstruct, submit } =
    require('internal/stream/write-flow');

function Writable(options) {
  if (!(this instanceof Writable)) return new Writable(options);
  this._events ??= {
    close: undefined, error: undefined, prefinish: undefined, finish: undefined, drain: undefined,
  };
  this._writableState = new WritableState(options, this, false);
  if (typeof options?.write === 'function') this._write = options.write;
  if (typeof options?.writev === 'function') this._writev = options.writev;
  if (typeof options?.final === 'function') this._final = options.final;
  Stream.call(this, options);
  begin(this, options, startAfterConstruct);
}
inherit(Writable, Stream);

// A Duplex counts as a Writable, although its prototypes lead to Readable.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(object) {
    return Function.prototype[Symbol.hasInstance].call(this, object) ||
        (this === Writable && object?._writableState instanceof WritableState);
  },
});

/** Returns what `write` does, or the error with which the stream refused the chunk. */
function offer(stream, given, givenEncoding, callback) {
  const state = stream._writableState;
  let chunk = given;
  let encoding = givenEncoding;
  if (chunk === null) throw require('internal/stream/errors').nullValue();
  if (!state.objectMode) {
    if (!encoding) encoding = state.defaultEncoding;
    else if (encoding !== 'buffer') requireEncoding(encoding);
    if (typeof chunk !== 'string') {
      if (!ArrayBuffer.isView(chunk)) throw notBytes(chunk);
      chunk = viewAsBuffer(chunk);
      encoding = 'buffer';
    } else if (state.decodeStrings) {
      chunk = Buffer.from(chunk, encoding);
      encoding = 'buffer';
    }
  }
  if (!state.ending && !state.destroyed) return submit(stream, state, chunk, encoding, callback);
  const refusal = state.ending
    ? error('ERR_STREAM_WRITE_AFTER_END', 'write after end')
    : require('internal/stream/errors').alreadyDestroyed('write');
  process.nextTick(callback, refusal);
  fail(stream, refusal, true);
  return refusal;
}

/** Why the callback of `end` would wait in vain, or null. */
function obstacleToEnd(state) {
  if (state.finished) {
    return error('ERR_STREAM_ALREADY_FINISHED', 'Cannot call end after a stream was finished');
  }
  return state.destroyed ? require('internal/stream/errors').alreadyDestroyed('end') : null;
}

function end(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  const outcome = chunk === undefined || chunk === null || offer(stream, chunk, encoding, ignore);
  if (state.corked > 0) {
    state.corked = 1;
    stream.uncork();
  }
  let failure = typeof outcome === 'boolean' ? null : outcome;
  if (typeof callback === 'function') failure ??= obstacleToEnd(state);
  if (typeof outcome === 'boolean' && !state.ending && !state.errored) {
    state.ending = true;
    finishIfIdle(stream, state, true);
    state.ended = true;
  }
  if (typeof callback !== 'function') return stream;
  failure ??= state.errored;
  if (failure) process.nextTick(callback, failure);
  else (state.endCallbacks ??= []).push(callback);
  return stream;
}

Object.assign(Writable.prototype, lifeCycleMethods, {
  pipe() {
    fail(this, error('ERR_STREAM_CANNOT_PIPE', 'Cannot pipe, not readable'));
  },

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return offer(this, chunk, null, encoding) === true;
    const onWritten = typeof callback === 'function' ? callback : ignore;
    return offer(this, chunk, encoding, onWritten) === true;
  },

  end(chunk, encoding, callback) {
    if (typeof chunk === 'function') return end(this, undefined, undefined, chunk);
    if (typeof encoding === 'function') return end(this, chunk, null, encoding);
    return end(this, chunk, encoding, callback);
  },

  cork() {
    this._writableState.corked++;
  },

  uncork() {
    const state = this._writableState;
    if (state.corked === 0) return;
    state.corked--;
    if (!state.writing) flush(this, state);
  },

  setDefaultEncoding(encoding) {
    this._writableState.defaultEncoding =
        requireEncoding(typeof encoding === 'string' ? encoding.toLowerCase() : encoding);
    return this;
  },

  _write(chunk, encoding, callback) {
    if (!this._writev) throw require('internal/stream/errors').notImplemented('_write');
    this._writev([{ chunk, encoding }], callback);
  },

  _writev: null,

  destroy(failure, callback) {
    const state = this._writableState;
    if (state && !state.destroyed && (state.backlog.length > 0 || state.endCallbacks !== null)) {
      process.nextTick(abandonBacklog, state);
    }
    return lifeCycleMethods.destroy.call(this, failure, callback);
  },
});

// A subclass may touch these before it has called the constructor, so a state may be missing.
defineAccessors(Writable.prototype, {
  get closed() {
    return this._writableState?.closed ?? false;
  },
  get destroyed() {
    return this._writableState?.destroyed ?? false;
  },
  set destroyed(value) {
    if (this._writableState) this._writableState.destroyed = value;
  },
  get errored() {
    return this._writableState?.errored ?? null;
  },
  get writable() {
    const state = this._writableState;
    return !!state && state.writable !== false && !state.destroyed && !state.errored &&
        !state.ending && !state.ended;
  },
  set writable(value) {
    if (this._writableState) this._writableState.writable = !!value;
  },
  get writableFinished() {
    return this._writableState?.finished ?? false;
  },
  get writableObjectMode() {
    return this._writableState?.objectMode ?? false;
  },
  get writableBuffer() {
    return this._writableState?.getBuffer();
  },
  get writableEnded() {
    return this._writableState?.ending ?? false;
  },
  get writableNeedDrain() {
    const state = this._writableState;
    return !!state && state.needDrain && !state.destroyed && !state.ending;
  },
  get writableHighWaterMark() {
    return this._writableState?.highWaterMark;
  },
  get writableCorked() {
    return this._writableState?.corked ?? 0;
  },
  get writableLength() {
    return this._writableState?.length;
  },
  get writableAborted() {
    const state = this._writableState;
    return !!state && state.writable !== false && !!(state.destroyed || state.errored) &&
        !state.finished;
  },
});

module.exports = Object.assign(Writable, {
  WritableState,
  fromWeb: (stream, options) => require('internal/stream/from-web').writable(stream, options),
  toWeb: stream => require('internal/stream/to-web').writable(stream),
});
