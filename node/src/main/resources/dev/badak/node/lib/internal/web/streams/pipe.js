// pipeTo: copies a readable into a writable, and tells each of the other's end or failure.
'use strict';

const { onAbort } = require('internal/abort');
const { invalidState } = require('internal/web/interface');
const { ReadLock } = require('internal/web/streams/readable-core');
const { ignore } = require('internal/web/streams/support');
const { WriteLock } = require('internal/web/streams/writable-core');

function pipe(source, sink, { preventAbort, preventCancel, preventClose, signal }) {
  const reader = new ReadLock(source, false);
  const writer = new WriteLock(sink);
  const outcome = Promise.withResolvers();
  let lastWrite = Promise.resolve();
  let isStopping = false;
  let stopWatchingSignal = null;
  source.isDisturbed = true;

  const request = {
    chunk(chunk) {
      // The sink must not be called from inside the source's `enqueue`.
      lastWrite = Promise.resolve().then(() => {
        const written = writer.write(chunk);
        copyNext();
        return written;
      }).catch(ignore);
    },
    close: ignore,
    fail: ignore,
  };

  function copyNext() {
    if (isStopping) return;
    if (sink.desiredSize > 0) reader.read(request);
    else if (writer.ready.isPending) writer.ready.promise.then(copyNext, ignore);
  }

  /** `failure` is null or { reason }. What was read is written before `lastAct` runs. */
  async function stop(failure, lastAct) {
    if (isStopping) return;
    isStopping = true;
    let ending = failure;
    try {
      for (let awaited = null; awaited !== lastWrite && sink.acceptsWrites;) {
        awaited = lastWrite;
        await awaited;
      }
      await lastAct();
    } catch (reason) {
      ending = { reason };
    }
    writer.release();
    reader.release();
    stopWatchingSignal?.();
    if (ending === null) outcome.resolve();
    else outcome.reject(ending.reason);
  }

  function onSignal() {
    const { reason } = signal;
    stop({ reason }, () => Promise.all([
      !preventAbort && sink.state === 'writable' && sink.abort(reason),
      !preventCancel && source.state === 'readable' && source.cancel(reason),
    ]));
  }

  const onSourceError = reason => stop({ reason }, () => preventAbort || sink.abort(reason));
  const onSinkError = reason => stop({ reason }, () => preventCancel || source.cancel(reason));
  const onSourceEnd = () => stop(null, () => {
    if (preventClose || sink.isClosing || sink.state === 'closed') return undefined;
    return sink.state === 'errored' ? Promise.reject(sink.reason) : sink.close();
  });

  if (signal?.aborted) onSignal();
  else if (signal) stopWatchingSignal = onAbort(signal, onSignal);

  if (source.state === 'errored') onSourceError(source.reason);
  else if (sink.state === 'errored') onSinkError(sink.reason);
  else if (source.state === 'closed') onSourceEnd();
  else if (sink.isClosing || sink.state === 'closed') {
    onSinkError(invalidState('Destination WritableStream is closed'));
  }
  reader.closed.promise.then(onSourceEnd, onSourceError);
  writer.closed.promise.catch(onSinkError);
  copyNext();
  return outcome.promise;
}

module.exports = { pipe };
