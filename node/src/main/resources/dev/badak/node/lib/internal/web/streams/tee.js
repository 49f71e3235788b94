// Splits a ReadableStream in two. The faster branch sets the pace.
'use strict';

const { requireBoolean } = require('binding/errors');
const { ReadableStream } = require('internal/web/streams/readable');
const { ReadLock, readables } = require('internal/web/streams/readable-core');

/** Bytes are always copied for the second branch, and other values if `clones`. */
function tee(core, clones) {
  const lock = new ReadLock(core, false);
  const isBytes = 'readInto' in core.source;
  const cancellation = Promise.withResolvers();
  const reasons = [];
  let cancelledCount = 0;
  let isReading = false;
  let isWantedAgain = false;

  function copyOf(chunk) {
    if (isBytes) return chunk.slice();
    return clones ? globalThis.structuredClone(chunk) : chunk;
  }

  function share(chunk) {
    isWantedAgain = false;
    try {
      const copy = sources[1].isOpen ? copyOf(chunk) : undefined;
      sources[0].enqueue(chunk);
      sources[1].enqueue(copy);
    } catch (failure) {
      for (const source of sources) source.fail(failure);
      cancellation.resolve(core.cancel(failure));
    }
    isReading = false;
    if (isWantedAgain) pull();
  }

  function settleUnlessCancelled() {
    if (cancelledCount < 2) cancellation.resolve();
  }

  const request = {
    // An error is noticed a microtask late, and a chunk must not overtake it.
    chunk: chunk => queueMicrotask(() => share(chunk)),
    close() {
      isReading = false;
      for (const source of sources) {
        if (isBytes) source.closeAndReturnBuffers();
        else source.close();
      }
      settleUnlessCancelled();
    },
    fail() {
      isReading = false;
    },
  };

  function pull() {
    isWantedAgain = isReading;
    if (isReading) return;
    isReading = true;
    lock.read(request);
  }

  const branches = [0, 1].map(index => new ReadableStream({
    type: isBytes ? 'bytes' : undefined,
    pull,
    cancel(reason) {
      reasons[index] = reason;
      if (++cancelledCount === 2) cancellation.resolve(core.cancel(reasons));
      return cancellation.promise;
    },
  }));
  const sources = branches.map(branch => readables.of(branch).source);
  lock.closed.promise.catch(reason => {
    for (const source of sources) source.fail(reason);
    settleUnlessCancelled();
  });
  return branches;
}

function ReadableStreamTee(stream, cloneForBranch2 = false) {
  const core = readables.ofArgument('stream', stream);
  return tee(core, requireBoolean('cloneForBranch2', cloneForBranch2));
}

module.exports = { ReadableStreamTee, tee };
