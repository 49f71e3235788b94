// How a stream begins and ends: `_construct`, errors, `_destroy` and 'close'. A duplex has one life
// for its two sides, so each step is written to both. Streams of other libraries pass through here
// too, which is why only the states' fields are used.
'use strict';

const EventEmitter = require('events');

/** Present while `_construct` is under way: what to do once it is over. */
const construction = Symbol('construction');

function mark(stream, field, value) {
  if (stream._readableState) stream._readableState[field] = value;
  if (stream._writableState) stream._writableState[field] = value;
}

function eitherSide(stream, field) {
  return stream._writableState?.[field] || stream._readableState?.[field];
}

/** A side keeps the first error that it meets. */
function recordError(stream, failure) {
  if (stream._readableState) stream._readableState.errored ||= failure;
  if (stream._writableState) stream._writableState.errored ||= failure;
}

function emitError(stream, failure) {
  if (eitherSide(stream, 'errorEmitted')) return;
  mark(stream, 'errorEmitted', true);
  stream.emit('error', failure);
}

/** Reports an error as the stream's options ask: by destroying it, or only by the event. */
function fail(stream, failure, isDeferred = false) {
  if (eitherSide(stream, 'destroyed')) return;
  if (eitherSide(stream, 'autoDestroy')) {
    stream.destroy(failure);
  } else if (failure) {
    recordError(stream, failure);
    if (isDeferred) process.nextTick(emitError, stream, failure);
    else emitError(stream, failure);
  }
}

/** The last step of every constructor. `start` resumes whatever had to wait for `_construct`. */
function begin(stream, options, start) {
  if (options) {
    if (typeof options.destroy === 'function') stream._destroy = options.destroy;
    if (typeof options.construct === 'function') stream._construct = options.construct;
    if (options.signal) require('internal/stream/teardown').addAbortSignal(options.signal, stream);
  }
  if (typeof stream._construct !== 'function') return;
  mark(stream, 'constructed', false);
  if (stream[construction] === undefined) {
    stream[construction] = { starters: [], destroy: null };
    process.nextTick(construct, stream);
  }
  stream[construction].starters.push(start);
}

function construct(stream) {
  const done = failure => process.nextTick(afterConstruct, stream, failure);
  try {
    stream._construct(done);
  } catch (failure) {
    done(failure);
  }
}

function afterConstruct(stream, failure) {
  const waiting = stream[construction];
  if (waiting === undefined) {
    fail(stream, failure ?? require('internal/stream/errors').calledTwice());
    return;
  }
  stream[construction] = undefined;
  mark(stream, 'constructed', true);
  if (eitherSide(stream, 'destroyed')) waiting.destroy?.(failure);
  else if (failure) fail(stream, failure, true);
  else for (const start of waiting.starters) start(stream);
}

function destroy(failure, callback) {
  if (eitherSide(this, 'destroyed')) {
    if (typeof callback === 'function') callback();
    return this;
  }
  if (failure) recordError(this, failure);
  mark(this, 'destroyed', true);
  if (this[construction] === undefined) {
    release(this, failure, callback);
  } else {
    this[construction].destroy = later =>
      release(this, require('internal/stream/errors').combine(later, failure), callback);
  }
  return this;
}

function release(stream, cause, callback) {
  let isReleased = false;
  function done(failure) {
    if (isReleased) return;
    isReleased = true;
    if (failure) recordError(stream, failure);
    mark(stream, 'closed', true);
    if (typeof callback === 'function') callback(failure);
    process.nextTick(announceClose, stream, failure);
  }
  try {
    stream._destroy(cause || null, done);
  } catch (failure) {
    done(failure);
  }
}

function announceClose(stream, failure) {
  if (failure) emitError(stream, failure);
  mark(stream, 'closeEmitted', true);
  if (eitherSide(stream, 'emitClose')) stream.emit('close');
}

const ALIVE = {
  constructed: true, destroyed: false, errored: null, errorEmitted: false, closed: false,
  closeEmitted: false,
};

/** The methods that Readable and Writable both have. */
const lifeCycleMethods = {
  destroy,

  /** For a stream that is opened again, such as a socket that reconnects. */
  _undestroy() {
    const { _readableState: reading, _writableState: writing } = this;
    if (reading) {
      const ended = reading.readable === false;
      Object.assign(reading, ALIVE, { reading: false, ended, endEmitted: ended });
    }
    if (writing) {
      const ended = writing.writable === false;
      Object.assign(
          writing, ALIVE,
          { finalCalled: false, prefinished: false, ending: ended, ended, finished: ended });
    }
  },

  _destroy(failure, callback) {
    callback(failure);
  },

  [EventEmitter.captureRejectionSymbol](failure) {
    this.destroy(failure);
  },

  async [Symbol.asyncDispose]() {
    await require('internal/stream/teardown').dispose(this);
  },
};

module.exports = { begin, fail, lifeCycleMethods, recordError };
