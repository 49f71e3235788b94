// Flow control of a readable: when to ask the source for more, and when to tell the consumer.
'use strict';

const { outOfRange } = require('binding/errors');
const { SideState } = require('internal/stream/base');
const { fail } = require('internal/stream/life-cycle');
const { append, prepend, take } = require('internal/stream/read-buffer');

const LARGEST_READ = 2 ** 30;

class ReadableState extends SideState {
  constructor(options, stream, isDuplex) {
    const own = isDuplex ? options : undefined;
    super(options, own?.readableObjectMode, own?.readableHighWaterMark, 'readableHighWaterMark');
    this.buffer = [];
    this.bufferIndex = 0;
    /** False if a duplex was made without this side. */
    this.readable = undefined;
    /** Null until a consumer appears. */
    this.flowing = null;
    /** What the program last asked for, which a 'readable' listener can overrule. */
    this.paused = null;
    /** `_read` was called, and has pushed nothing since. */
    this.reading = false;
    this.readingMore = false;
    this.resumeScheduled = false;
    this.needReadable = false;
    this.emittedReadable = false;
    this.readableListening = false;
    this.dataEmitted = false;
    this.ended = false;
    this.endEmitted = false;
    this.pipes = [];
    /** The destinations that are full: null or one, or a Set once there have been several. */
    this.awaitDrainWriters = null;
    this.multiAwaitDrain = false;
    this.decoder = null;
    this.encoding = null;
    if (options?.encoding) this.decodeAs(options.encoding);
  }

  get pipesCount() {
    return this.pipes.length;
  }

  decodeAs(encoding) {
    this.decoder = new (require('string_decoder').StringDecoder)(encoding);
    this.encoding = this.decoder.encoding;
  }
}

function hasRoom(state) {
  return !state.ended && (state.length < state.highWaterMark || state.length === 0);
}

function forgetFullDestinations(state) {
  if (state.multiAwaitDrain) state.awaitDrainWriters.clear();
  else state.awaitDrainWriters = null;
}

/** Takes in a chunk. It skips the buffer if a consumer is waiting and `read` is not running. */
function accept(stream, state, chunk, goesFirst) {
  if (state.flowing && state.length === 0 && !state.sync && stream._events.data !== undefined) {
    forgetFullDestinations(state);
    state.dataEmitted = true;
    stream.emit('data', chunk);
  } else {
    if (goesFirst) prepend(state, chunk);
    else append(state, chunk);
    if (state.needReadable) announceSoon(stream, state);
  }
  fillSoon(stream, state);
}

function acceptEnd(stream, state) {
  state.reading = false;
  if (state.ended) return;
  const rest = state.decoder?.end();
  if (rest) append(state, rest);
  state.ended = true;
  if (state.sync) {
    announceSoon(stream, state);
  } else {
    state.needReadable = false;
    state.emittedReadable = true;
    announce(stream, state);
  }
}

function announceSoon(stream, state) {
  state.needReadable = false;
  if (state.emittedReadable) return;
  state.emittedReadable = true;
  process.nextTick(announce, stream, state);
}

function announce(stream, state) {
  if (!state.destroyed && !state.errored && (state.length > 0 || state.ended)) {
    stream.emit('readable');
    state.emittedReadable = false;
  }
  state.needReadable ||= !state.flowing && !state.ended && state.length <= state.highWaterMark;
  drain(stream, state);
}

/** Emits 'data' for as long as the stream flows and has any. */
function drain(stream, state) {
  while (state.flowing) {
    if (stream.read() === null) return;
  }
}

function fillSoon(stream, state) {
  if (state.readingMore || state.reading || !state.constructed) return;
  state.readingMore = true;
  process.nextTick(fill, stream, state);
}

/** Reads ahead up to the high-water mark, while the source answers at once. */
function fill(stream, state) {
  while (!state.ended && !state.reading &&
      (state.length < state.highWaterMark || (state.flowing && state.length === 0))) {
    const before = state.length;
    stream.read(0);
    if (state.length === before) break;
  }
  state.readingMore = false;
}

function startAfterConstruct(stream) {
  if (stream._readableState.needReadable) fillSoon(stream, stream._readableState);
}

/** How much a read can have now. A `size` of -1 leaves the choice to the stream. */
function available(state, size) {
  if (size === 0 || state.length === 0) return 0;
  if (state.objectMode) return 1;
  if (size < 0) {
    return state.decoder && !state.flowing ? state.length : state.buffer[state.bufferIndex].length;
  }
  if (size <= state.length) return size;
  return state.ended ? state.length : 0;
}

/** Asking for more than the buffer may hold raises its limit to a power of two. */
function toReadSize(state, requested) {
  const size = Number.isInteger(requested) ? requested : Number.parseInt(requested, 10);
  if (size > state.highWaterMark) {
    if (size > LARGEST_READ) throw outOfRange('size', '<= 1GiB', size);
    state.highWaterMark = 1 << (32 - Math.clz32(size - 1));
  }
  return Number.isNaN(size) ? -1 : Math.max(size, 0);
}

function askSource(stream, state) {
  state.reading = state.sync = true;
  if (state.length === 0) state.needReadable = true;
  try {
    stream._read(state.highWaterMark);
  } catch (failure) {
    fail(stream, failure);
  }
  state.sync = false;
}

function read(stream, state, requested) {
  const size = requested === undefined ? -1 : toReadSize(state, requested);
  if (size !== 0) {
    state.emittedReadable = false;
  } else if (state.needReadable &&
      (state.ended || (state.length > 0 && state.length >= state.highWaterMark))) {
    if (state.length === 0) endSoon(stream, state);
    else announceSoon(stream, state);
    return null;
  }
  if (state.ended && (size === 0 || state.length === 0)) {
    if (state.length === 0) endSoon(stream, state);
    return null;
  }

  let amount = available(state, size);
  const runsLow =
      state.needReadable || state.length === 0 || state.length - amount < state.highWaterMark;
  if (runsLow && !state.reading && !state.ended && !state.destroyed && !state.errored &&
      state.constructed) {
    askSource(stream, state);
    if (!state.reading) amount = available(state, size);
  }

  let chunk = null;
  if (amount > 0) {
    chunk = take(state, amount);
    forgetFullDestinations(state);
  } else {
    state.needReadable ||= state.length <= state.highWaterMark;
  }
  if (state.length === 0) {
    if (!state.ended) state.needReadable = true;
    else if (amount !== size) endSoon(stream, state);
  }
  if (chunk !== null && !state.errorEmitted && !state.closeEmitted) {
    state.dataEmitted = true;
    stream.emit('data', chunk);
  }
  return chunk;
}

function resumeSoon(stream, state) {
  if (state.resumeScheduled) return;
  state.resumeScheduled = true;
  process.nextTick(resumeNow, stream, state);
}

function resumeNow(stream, state) {
  if (!state.reading) stream.read(0);
  state.resumeScheduled = false;
  stream.emit('resume');
  drain(stream, state);
  if (state.flowing && !state.reading) stream.read(0);
}

function endSoon(stream, state) {
  if (!state.endEmitted) process.nextTick(endNow, stream, state);
}

function endNow(stream, state) {
  // Something may have been unshifted in the meantime.
  if (state.length > 0 || state.endEmitted || state.errored || state.closeEmitted) return;
  state.endEmitted = true;
  stream.emit('end');
  const other = stream._writableState;
  if (stream.writable && stream.allowHalfOpen === false) {
    process.nextTick(endWritableSide, stream);
  } else if (state.autoDestroy &&
      (!other || (other.autoDestroy && (other.finished || other.writable === false)))) {
    stream.destroy();
  }
}

function endWritableSide(stream) {
  if (stream.writable && !stream.writableEnded && !stream.destroyed) stream.end();
}

module.exports = {
  ReadableState, accept, acceptEnd, announceSoon, fillSoon, hasRoom, read, resumeSoon,
  startAfterConstruct,
};
