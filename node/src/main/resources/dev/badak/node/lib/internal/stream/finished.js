// stream.finished: one callback for every way in which a stream can stop, whatever its vintage.
'use strict';

const { invalidType, requireFunction, requireObject } = require('binding/errors');
const { capture, exchange } = require('binding/context');
const { abortErrorOf, onAbort, requireSignal } = require('internal/abort');
const { prematureClose } = require('internal/stream/errors');
const status = require('internal/stream/status');

const { hasEnded, hasFinished, hasReadableSide, hasWritableSide } = status;

function isWebEnd(stream) {
  return status.isWebReadable(stream) || status.isWebWritable(stream);
}

function requireStream(name, stream) {
  if (status.isNodeStream(stream) || isWebEnd(stream)) return stream;
  throw invalidType(name, 'an instance of ReadableStream, WritableStream, or Stream', stream);
}

function promisesClose(stream) {
  const state = stream._writableState || stream._readableState;
  if (!state) return status.isServerResponse(stream);
  return !!(state.autoDestroy && state.emitClose) && state.closed === false;
}

function errorOf(stream) {
  const failure = stream._writableState?.errored || stream._readableState?.errored;
  return typeof failure === 'boolean' ? null : failure;
}

/** Calls `report` with the outcome, maybe repeatedly. `listen` adds a listener to an emitter. */
function watchNodeStream(stream, options, listen, report) {
  const { _readableState: reading, _writableState: writing } = stream;
  const watchesReading = options.readable ?? hasReadableSide(stream);
  const watchesWriting = options.writable ?? hasWritableSide(stream);
  // If 'close' is sure to follow the sides that are watched, the report waits for it.
  let awaitsClose = promisesClose(stream) &&
      hasReadableSide(stream) === watchesReading && hasWritableSide(stream) === watchesWriting;
  let isReadingDone = hasEnded(stream, true);
  let isWritingDone = hasFinished(stream, true);

  function onSideDone(isOtherOpen, watchesOther, isOtherDone) {
    // A library may destroy a stream in a way of its own, and never emit 'close'.
    if (stream.destroyed) awaitsClose = false;
    if (awaitsClose && (!isOtherOpen || watchesOther)) return;
    if (!watchesOther || isOtherDone) report();
  }

  function onFinish() {
    isWritingDone = true;
    onSideDone(stream.readable, watchesReading, isReadingDone);
  }

  function onEnd() {
    isReadingDone = true;
    onSideDone(stream.writable, watchesWriting, isWritingDone);
  }

  function onClose() {
    const isCutShort =
        (watchesReading && !isReadingDone && hasReadableSide(stream) &&
            typeof stream.pause === 'function' && !hasEnded(stream, true)) ||
        (watchesWriting && !isWritingDone && !hasFinished(stream, true));
    const failure = errorOf(stream) || (isCutShort && prematureClose());
    if (failure) report(failure);
    else report();
  }

  function reportAsItStands() {
    const failure = errorOf(stream);
    if (failure) report(failure);
    else report();
  }

  if (status.isClosed(stream)) {
    // Its last events may still be on their way, and the report comes after them.
    if (options.error !== false) listen(stream, 'error', () => {});
    process.nextTick(onClose);
    return;
  }

  if (status.isClientRequest(stream)) {
    const watchRequest = () => listen(stream.req, 'finish', onFinish);
    listen(stream, 'complete', onFinish);
    if (!awaitsClose) listen(stream, 'abort', onClose);
    if (stream.req) watchRequest();
    else listen(stream, 'request', watchRequest);
  } else if (watchesWriting && !writing) {
    for (const name of ['end', 'close']) listen(stream, name, () => stream.writable || onFinish());
  }
  if (!awaitsClose && typeof stream.aborted === 'boolean') listen(stream, 'aborted', onClose);
  listen(stream, 'end', onEnd);
  listen(stream, 'finish', onFinish);
  if (options.error !== false) listen(stream, 'error', report);
  listen(stream, 'close', onClose);

  // What follows is for a stream that stopped before it was watched.
  const hasNothingToRead = () => isReadingDone || status.isReadable(stream) === false;
  const hasNothingToWrite = () => isWritingDone || status.isWritable(stream) === false;
  if (writing?.errorEmitted || reading?.errorEmitted) {
    if (!awaitsClose) process.nextTick(reportAsItStands);
  } else if (
    (!watchesReading && (!awaitsClose || status.isReadable(stream)) && hasNothingToWrite() &&
        !writing?.pendingcb) ||
    (!watchesWriting && (!awaitsClose || status.isWritable(stream)) && hasNothingToRead()) ||
    (reading && stream.req && stream.aborted)) {
    process.nextTick(reportAsItStands);
  }
}

/** Returns the function that removes every listener. They outlast the callback otherwise. */
function finished(stream, optionsOrCallback, lastArgument) {
  const hasOptions = arguments.length !== 2;
  const options = requireObject('options', (hasOptions ? optionsOrCallback : null) ?? {});
  const given = requireFunction('callback', hasOptions ? lastArgument : optionsOrCallback);
  const signal = requireSignal('options.signal', options.signal);
  requireStream('stream', stream);

  // The callback sees the AsyncLocalStorage of its caller, not of whatever stops the stream.
  const context = capture();
  let callback = given;
  let stopWatchingSignal = null;
  const links = [];

  function report(...outcome) {
    const once = callback;
    callback = null;
    stopWatchingSignal?.();
    const outer = exchange(context);
    try {
      once?.apply(stream, outcome);
    } finally {
      exchange(outer);
    }
  }

  function removeListeners() {
    for (const [emitter, name, listener] of links.splice(0)) emitter.removeListener(name, listener);
  }

  function abort() {
    removeListeners();
    report(abortErrorOf(signal));
  }

  if (signal?.aborted) process.nextTick(abort);
  else if (signal) stopWatchingSignal = onAbort(signal, abort);

  if (isWebEnd(stream)) {
    stream[status.webKeys.closed].promise.then(
        () => process.nextTick(report), failure => process.nextTick(report, failure));
  } else {
    watchNodeStream(stream, options, (emitter, name, listener) => {
      links.push([emitter, name, listener]);
      emitter.on(name, listener);
    }, report);
  }
  return () => {
    callback = null;
    stopWatchingSignal?.();
    removeListeners();
  };
}

Object.defineProperty(finished, Symbol.for('nodejs.util.promisify.custom'), {
  enumerable: true,
  get: () => require('stream/promises').finished,
});

module.exports = { finished, requireStream };
