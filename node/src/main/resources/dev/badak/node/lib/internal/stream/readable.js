// Readable: its public face. The rules of flow are in read-flow.js.
'use strict';

const { error } = require('binding/errors');
const { Buffer } = require('buffer');
const { Stream, defineAccessors, inherit, notBytes, viewAsBuffer } =
    require('internal/stream/base');
const { begin, fail, lifeCycleMethods } = require('internal/stream/life-cycle');
const { decodeWaiting } = require('internal/stream/read-buffer');
const {
  ReadableState, accept, acceptEnd, announceSoon, fillSoon, hasRoom, read, resumeSoon,
  startAfterConstruct,
} = require('internal/stream/read-flow');

const emitter = Stream.prototype;

function Readable(options) {
  if (!(this instanceof Readable)) return new Readable(options);
  this._events ??= {
    close: undefined, error: undefined, data: undefined, end: undefined, readable: undefined,
  };
  this._readableState = new ReadableState(options, this, false);
  if (typeof options?.read === 'function') this._read = options.read;
  Stream.call(this, options);
  begin(this, options, startAfterConstruct);
}
inherit(Readable, Stream);

/** A chunk of a byte stream as a Buffer, unless it is text in the stream's own encoding. */
function toStored(stream, state, chunk, encoding) {
  if (typeof chunk === 'string') {
    const actual = encoding || state.defaultEncoding;
    return actual === state.encoding ? chunk : Buffer.from(chunk, actual);
  }
  if (ArrayBuffer.isView(chunk)) return viewAsBuffer(chunk);
  if (chunk === undefined) return '';
  fail(stream, notBytes(chunk));
  return null;
}

function push(given, encoding) {
  const state = this._readableState;
  if (given === null) {
    acceptEnd(this, state);
    return false;
  }
  let chunk = state.objectMode ? given : toStored(this, state, given, encoding);
  if (chunk === null) return false;
  if (!state.objectMode && chunk.length === 0) {
    state.reading = false;
    fillSoon(this, state);
    return hasRoom(state);
  }
  if (state.ended) fail(this, error('ERR_STREAM_PUSH_AFTER_EOF', 'stream.push() after EOF'));
  if (state.ended || state.destroyed || state.errored) return false;
  state.reading = false;
  if (state.decoder && typeof chunk !== 'string') {
    chunk = state.decoder.write(chunk);
    if (chunk === '' && !state.objectMode) {
      fillSoon(this, state);
      return false;
    }
  }
  accept(this, state, chunk, false);
  return hasRoom(state);
}

function unshift(given, encoding) {
  const state = this._readableState;
  if (given === null) {
    acceptEnd(this, state);
    return false;
  }
  let chunk = given;
  if (!state.objectMode) {
    chunk = toStored(this, state, given, encoding);
    if (chunk === null) return false;
    if (chunk.length === 0) return hasRoom(state);
    // It bypasses the decoder, which may be in the middle of a later character.
    if (state.encoding && typeof given === 'string') chunk = chunk.toString(state.encoding);
  }
  if (state.endEmitted) {
    fail(this, error('ERR_STREAM_UNSHIFT_AFTER_END_EVENT', 'stream.unshift() after end event'));
  }
  if (state.endEmitted || state.destroyed || state.errored) return false;
  accept(this, state, chunk, true);
  return hasRoom(state);
}

function startPolling(stream, state) {
  state.readableListening = state.needReadable = true;
  state.flowing = state.emittedReadable = false;
  if (state.length > 0) announceSoon(stream, state);
  else if (!state.reading) process.nextTick(() => stream.read(0));
}

/** Runs a tick after 'readable' listeners go, so that `once` in a loop does not start the flow. */
function reconsiderMode(stream) {
  const state = stream._readableState;
  state.readableListening = stream.listenerCount('readable') > 0;
  if (state.resumeScheduled && state.paused === false) state.flowing = true;
  else if (stream.listenerCount('data') > 0) stream.resume();
  else if (!state.readableListening) state.flowing = null;
}

const proto = Object.assign(Readable.prototype, lifeCycleMethods, {
  push,
  unshift,

  read(size) {
    return read(this, this._readableState, size);
  },

  _read() {
    throw require('internal/stream/errors').notImplemented('_read');
  },

  setEncoding(encoding) {
    this._readableState.decodeAs(encoding);
    decodeWaiting(this._readableState);
    return this;
  },

  isPaused() {
    return this._readableState.paused === true || this._readableState.flowing === false;
  },

  resume() {
    const state = this._readableState;
    if (state.destroyed) return this;
    if (!state.flowing) {
      state.flowing = !state.readableListening;
      resumeSoon(this, state);
    }
    state.paused = false;
    return this;
  },

  pause() {
    const state = this._readableState;
    if (state.destroyed) return this;
    if (state.flowing !== false) {
      state.flowing = false;
      this.emit('pause');
    }
    state.paused = true;
    return this;
  },

  on(name, listener) {
    emitter.on.call(this, name, listener);
    const state = this._readableState;
    if (name === 'data') {
      state.readableListening ||= this._events.readable !== undefined;
      if (state.flowing !== false) this.resume();
    } else if (name === 'readable' && !state.endEmitted && !state.readableListening) {
      startPolling(this, state);
    }
    return this;
  },

  removeListener(name, listener) {
    emitter.removeListener.call(this, name, listener);
    if (name === 'readable') process.nextTick(reconsiderMode, this);
    return this;
  },

  removeAllListeners(...name) {
    emitter.removeAllListeners.apply(this, name);
    if (name[0] === 'readable' || name[0] === undefined) process.nextTick(reconsiderMode, this);
    return this;
  },

  pipe(destination, options) {
    return require('internal/stream/pipe').pipe(this, destination, options);
  },

  unpipe(destination) {
    return require('internal/stream/pipe').unpipe(this, destination);
  },

  wrap(source) {
    return require('internal/stream/legacy').feedFromEvents(this, source);
  },

  iterator(options) {
    return require('internal/stream/iteration').iterate(this, options);
  },

  [Symbol.asyncIterator]() {
    return require('internal/stream/iteration').iterate(this);
  },

  compose(stream, options) {
    return require('internal/stream/compose').composeOnto(this, stream, options);
  },
});
proto.addListener = proto.on;
proto.off = proto.removeListener;

const OPERATOR_ARITIES = {
  drop: 1, filter: 2, flatMap: 2, map: 2, take: 1, every: 1, forEach: 2, reduce: 3, toArray: 1,
  some: 1, find: 2,
};
for (const name of Object.keys(OPERATOR_ARITIES)) {
  const { [name]: value } = {
    [name](...values) {
      return require('internal/stream/operators')[name](this, ...values);
    },
  };
  Object.defineProperty(value, 'length', { value: OPERATOR_ARITIES[name] });
  Object.defineProperty(proto, name, { value, writable: true, configurable: true });
}

// A subclass may touch these before it has called the constructor, so a state may be missing.
defineAccessors(proto, {
  get readable() {
    const state = this._readableState;
    return !!state && state.readable !== false && !state.destroyed && !state.errorEmitted &&
        !state.endEmitted;
  },
  set readable(value) {
    if (this._readableState) this._readableState.readable = !!value;
  },
  get readableDidRead() {
    return this._readableState?.dataEmitted;
  },
  get readableAborted() {
    const state = this._readableState;
    return !!state && state.readable !== false && !!(state.destroyed || state.errored) &&
        !state.endEmitted;
  },
  get readableHighWaterMark() {
    return this._readableState?.highWaterMark;
  },
  get readableBuffer() {
    return this._readableState?.buffer;
  },
  get readableFlowing() {
    return this._readableState?.flowing;
  },
  set readableFlowing(value) {
    if (this._readableState) this._readableState.flowing = value;
  },
  get readableLength() {
    return this._readableState?.length;
  },
  get readableObjectMode() {
    return this._readableState?.objectMode ?? false;
  },
  get readableEncoding() {
    return this._readableState?.encoding ?? null;
  },
  get errored() {
    return this._readableState?.errored ?? null;
  },
  get closed() {
    return this._readableState?.closed ?? false;
  },
  get destroyed() {
    return this._readableState?.destroyed ?? false;
  },
  set destroyed(value) {
    if (this._readableState) this._readableState.destroyed = value;
  },
  get readableEnded() {
    return this._readableState?.endEmitted ?? false;
  },
});

module.exports = Object.assign(Readable, {
  ReadableState,
  from: (iterable, options) =>
    require('internal/stream/iteration').fromIterable(Readable, iterable, options),
  fromWeb: (stream, options) => require('internal/stream/from-web').readable(stream, options),
  toWeb: (stream, options) => require('internal/stream/to-web').readable(stream, options),
  wrap: (source, options) => require('internal/stream/legacy').wrap(source, options),
});
