// Ways to stop a stream from outside: stream.destroy, an AbortSignal, and `await using`.
'use strict';

const { AbortError, abortErrorOf, onAbort, requirePresentSignal } = require('internal/abort');
const { finished, requireStream } = require('internal/stream/finished');
const status = require('internal/stream/status');

/** Without a `cause`, a stream that is still in use gets an AbortError. */
function destroy(stream, cause) {
  if (!stream || status.isDestroyed(stream)) return;
  const isInUse = status.isReadable(stream) || status.isWritable(stream);
  const failure = cause || (isInUse ? new AbortError() : cause);
  if (status.isServerRequest(stream)) {
    // The socket must live on, to carry the response.
    stream.socket = null;
    stream.destroy(failure);
  } else if (status.isClientRequest(stream)) {
    stream.abort();
  } else if (status.isClientRequest(stream.req)) {
    stream.req.abort();
  } else if (typeof stream.destroy === 'function') {
    stream.destroy(failure);
  } else if (typeof stream.close === 'function') {
    stream.close();
  } else {
    process.nextTick(() => {
      if (failure) stream.emit('error', failure);
      stream.emit('close');
    });
  }
  if (!stream.destroyed) stream[status.webKeys.destroyed] = true;
}

function addAbortSignal(signal, stream) {
  requirePresentSignal('signal', signal);
  requireStream('stream', stream);
  const method = status.isNodeStream(stream) ? 'destroy' : status.webKeys.error;
  const abort = () => stream[method](abortErrorOf(signal));
  if (signal.aborted) abort();
  else finished(stream, onAbort(signal, abort));
  return stream;
}

function dispose(stream) {
  let cause = null;
  if (!stream.destroyed) {
    const isComplete = stream._readableState ? stream.readableEnded : stream.writableFinished;
    if (!isComplete) cause = new AbortError();
    stream.destroy(cause);
  }
  return new Promise((resolve, reject) => finished(stream, failure => {
    if (failure && failure !== cause && failure.name !== 'AbortError') reject(failure);
    else resolve();
  }));
}

module.exports = { addAbortSignal, destroy, dispose };
