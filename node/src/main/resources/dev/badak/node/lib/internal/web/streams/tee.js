// Splits a ReadableStream in two. The faster branch sets the pace.
'use strict';

const { requireBoolean } = require('binding/errors');
const { ReadableStream } = require('internal/web/streams/readable');
const { ReadLock, readables } = require('internal/web/streams/readable-core');
const { ignore } = require('internal/web/streams/support');

/** Bytes are always copied for the second branch, and other values if `clones`. */
function tee(core, clones) {
  const lock = new ReadLock(core, false);
  const isBytes = 'readInto' in core.source;
  const cancellation = Promise.withResolvers();
  const reasons = [];
  let cancelledCount = 0;
  let isReading = false;
  /** A branch that pulled during a read. */
  let wanting = null;

  function copyOf(chunk) {
    if (isBytes) return chunk.slice();
    return clones ? globalThis.structuredClone(chunk) : chunk;
  }

  /** `lender` is the branch whose reader's buffer holds the chunk, if it is in one. */
  function share(chunk, lender) {
    wanting = null;
    const [owner, other] = lender === sources[1] ? sources.toReversed() : sources;
    try {
      const copy = other.isOpen ? copyOf(chunk) : undefined;
      if (lender === null) owner.enqueue(chunk);
      else if (owner.isOpen) owner.respond(chunk.length, chunk);
      other.enqueue(copy);
    } catch (failure) {
      for (const source of sources) source.fail(failure);
      cancellation.resolve(core.cancel(failure));
    }
    isReading = false;
    if (wanting !== null) pull(wanting);
  }

  function settleUnlessCancelled() {
    if (cancelledCount < 2) cancellation.resolve();
  }

  function closeBranches(emptyView, lender) {
    isReading = false;
    for (const source of sources) {
      if (isBytes) source.closeAndReturnBuffers(source === lender ? emptyView : undefined);
      else source.close();
    }
    settleUnlessCancelled();
  }

  function pull(source) {
    if (isReading) {
      wanting ??= source;
      return;
    }
    isReading = true;
    const view = source.currentOffer?.()?.view;
    const lender = view ? source : null;
    // No read is waiting, so the lock can change its kind to suit this one.
    lock.isByob = lender !== null;
    lock.read({
      // An error is noticed a microtask late, and a chunk must not overtake it.
      chunk: chunk => queueMicrotask(() => share(chunk, lender)),
      close: emptyView => closeBranches(emptyView, lender),
      fail: ignore,
    }, view, 1);
  }

  const branches = [0, 1].map(index => new ReadableStream({
    type: isBytes ? 'bytes' : undefined,
    pull: () => pull(sources[index]),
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
