// Flow control of a writable: one `_write` at a time, the backlog behind it, 'drain' and 'finish'.
'use strict';

const { SideState } = require('internal/stream/base');
const { fail, recordError } = require('internal/stream/life-cycle');
const Queue = require('internal/queue');

/** Stands for a missing callback. Writes of bytes that have it need no tick of their own. */
function ignore() {}

class WritableState extends SideState {
  constructor(options, stream, isDuplex) {
    const own = isDuplex ? options : undefined;
    super(options, own?.writableObjectMode, own?.writableHighWaterMark, 'writableHighWaterMark');
    this.decodeStrings = options?.decodeStrings !== false;
    /** False if a duplex was made without this side. */
    this.writable = undefined;
    this.corked = 0;
    this.needDrain = false;
    /** The writes that wait their turn, as { chunk, encoding, callback }. */
    this.backlog = new Queue();
    this.bufferProcessing = false;
    /** The write under way: its size and its callback. */
    this.writing = false;
    this.writelen = 0;
    this.writecb = null;
    this.onwrite = failure => onWritten(stream, this, failure);
    /** The callbacks not yet called, and the steps of finishing not yet done. */
    this.pendingcb = 0;
    /** Writes that ended at once and share both a callback and the tick that will call it. */
    this.batch = null;
    this.ending = false;
    this.ended = false;
    this.finalCalled = false;
    this.prefinished = false;
    this.finished = false;
    this.endCallbacks = null;
  }

  getBuffer() {
    return this.backlog.toArray();
  }

  get buffered() {
    return this.getBuffer();
  }

  get bufferedRequestCount() {
    return this.backlog.length;
  }
}

function sizeOf(state, chunk) {
  return state.objectMode ? 1 : chunk.length;
}

/** Returns whether the writer may go on without waiting for 'drain'. */
function submit(stream, state, chunk, encoding, callback) {
  const size = sizeOf(state, chunk);
  state.length += size;
  state.pendingcb++;
  if (state.writing || state.corked > 0 || state.errored || !state.constructed) {
    state.backlog.push({ chunk, encoding, callback });
  } else {
    startWrite(state, size, callback);
    stream._write(chunk, encoding, state.onwrite);
    state.sync = false;
  }
  if (state.length < state.highWaterMark || state.length === 0) {
    return !state.errored && !state.destroyed;
  }
  state.needDrain = true;
  return false;
}

function startWrite(state, size, callback) {
  state.writelen = size;
  state.writecb = callback;
  state.writing = state.sync = true;
}

function onWritten(stream, state, failure) {
  const { writecb: callback, sync: isSync } = state;
  if (callback === null) {
    fail(stream, require('internal/stream/errors').calledTwice());
    return;
  }
  state.writing = false;
  state.writecb = null;
  state.length -= state.writelen;
  state.writelen = 0;
  if (failure) {
    recordError(stream, failure);
    if (isSync) process.nextTick(reportFailedWrite, stream, state, failure, callback);
    else reportFailedWrite(stream, state, failure, callback);
    return;
  }
  if (state.backlog.length > 0) flush(stream, state);
  if (isSync) reportSoon(stream, state, callback);
  else report(stream, state, callback, 1);
}

/** Neither a callback nor 'drain' may come before `write` has returned. */
function reportSoon(stream, state, callback) {
  if (state.batch !== null && state.batch.callback === callback) {
    state.batch.count++;
  } else if (callback !== ignore || state.objectMode || state.destroyed ||
      (state.needDrain && state.length === 0)) {
    state.batch = { callback, count: 1 };
    process.nextTick(reportBatch, stream, state, state.batch);
  } else {
    state.pendingcb--;
    if (state.ending) finishIfIdle(stream, state, true);
  }
}

function reportBatch(stream, state, batch) {
  if (state.batch === batch) state.batch = null;
  report(stream, state, batch.callback, batch.count);
}

function report(stream, state, callback, count) {
  if (state.needDrain && state.length === 0 && !state.ending && !state.destroyed) {
    state.needDrain = false;
    stream.emit('drain');
  }
  for (let i = 0; i < count; i++) {
    state.pendingcb--;
    callback(null);
  }
  if (state.destroyed) abandonBacklog(state);
  if (state.ending) finishIfIdle(stream, state, true);
}

function reportFailedWrite(stream, state, failure, callback) {
  state.pendingcb--;
  callback(failure);
  abandonBacklog(state);
  fail(stream, failure);
}

/** Tells everyone who waits on a stream that has failed or been destroyed. */
function abandonBacklog(state) {
  if (state.writing) return;
  const reasonFor = action =>
    state.errored ?? require('internal/stream/errors').alreadyDestroyed(action);
  for (const { chunk, callback } of state.backlog.takeAll()) {
    state.length -= sizeOf(state, chunk);
    if (callback !== ignore) callback(reasonFor('write'));
  }
  if (state.endCallbacks !== null) callEndCallbacks(state, reasonFor('end'));
}

function callEndCallbacks(state, outcome) {
  const callbacks = state.endCallbacks ?? [];
  state.endCallbacks = null;
  for (const callback of callbacks) callback(outcome);
}

/** Passes the backlog on: all at once if there is a `_writev`, or else until a write lingers. */
function flush(stream, state) {
  const { backlog } = state;
  if (state.corked > 0 || state.bufferProcessing || state.destroyed || !state.constructed) return;
  state.bufferProcessing = true;
  if (backlog.length > 1 && stream._writev) {
    flushTogether(stream, state, backlog.takeAll());
  } else {
    while (backlog.length > 0 && !state.writing) {
      const { chunk, encoding, callback } = backlog.shift();
      startWrite(state, sizeOf(state, chunk), callback);
      if (state.destroyed) {
        state.onwrite(require('internal/stream/errors').alreadyDestroyed('write'));
      } else {
        stream._write(chunk, encoding, state.onwrite);
      }
      state.sync = false;
    }
  }
  state.bufferProcessing = false;
}

function flushTogether(stream, state, writes) {
  const callbacks = [];
  writes.allBuffers = true;
  for (const { encoding, callback } of writes) {
    if (callback !== ignore) callbacks.push(callback);
    if (encoding !== 'buffer') writes.allBuffers = false;
  }
  state.pendingcb -= writes.length - 1;
  startWrite(state, state.length, callbacks.length === 0 ? ignore : failure => {
    for (const callback of callbacks) callback(failure);
  });
  stream._writev(writes, state.onwrite);
  state.sync = false;
}

function startAfterConstruct(stream) {
  const state = stream._writableState;
  if (!state.writing) flush(stream, state);
  finishIfIdle(stream, state, false);
}

function isReadyToFinish(state) {
  return state.ending && state.constructed && state.length === 0 && state.backlog.length === 0 &&
      !state.writing && !state.finished && !state.destroyed && !state.errored &&
      !state.errorEmitted && !state.closeEmitted;
}

function finishIfIdle(stream, state, isDeferred) {
  if (!isReadyToFinish(state)) return;
  if (!state.prefinished && !state.finalCalled) {
    state.finalCalled = true;
    if (typeof stream._final === 'function') runFinal(stream, state);
    else prefinish(stream, state);
  }
  if (state.pendingcb > 0) return;
  state.pendingcb++;
  if (isDeferred) process.nextTick(finishIfStillReady, stream, state);
  else finishIfStillReady(stream, state);
}

function prefinish(stream, state) {
  state.prefinished = true;
  stream.emit('prefinish');
}

function runFinal(stream, state) {
  let isDone = false;
  function done(failure) {
    if (isDone) {
      fail(stream, failure ?? require('internal/stream/errors').calledTwice());
      return;
    }
    isDone = true;
    state.pendingcb--;
    if (failure) {
      callEndCallbacks(state, failure);
      fail(stream, failure, state.sync);
    } else if (isReadyToFinish(state)) {
      prefinish(stream, state);
      state.pendingcb++;
      process.nextTick(finish, stream, state);
    }
  }

  state.sync = true;
  state.pendingcb++;
  try {
    stream._final(done);
  } catch (failure) {
    done(failure);
  }
  state.sync = false;
}

function finishIfStillReady(stream, state) {
  if (isReadyToFinish(state)) finish(stream, state);
  else state.pendingcb--;
}

function finish(stream, state) {
  state.pendingcb--;
  state.finished = true;
  callEndCallbacks(state, state.errored);
  stream.emit('finish');
  const other = stream._readableState;
  if (state.autoDestroy &&
      (!other || (other.autoDestroy && (other.endEmitted || other.readable === false)))) {
    stream.destroy();
  }
}

module.exports = {
  WritableState, abandonBacklog, finishIfIdle, flush, ignore, startAfterConstruct, submit,
};
