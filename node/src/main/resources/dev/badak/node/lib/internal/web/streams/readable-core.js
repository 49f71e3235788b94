// The hidden side of a ReadableStream: its state, the lock that a reader holds, and the base of the
// two kinds of source.
//
// A read is a request { chunk(value), close(view), fail(reason) }, of which one method is called.
'use strict';

const Queue = require('internal/queue');
const { brand, invalidState } = require('internal/web/interface');
const { Notice, attempt, ignore, methodOf } = require('internal/web/streams/support');

const readables = brand('ReadableStream');

class ReadableCore {
  constructor(stream) {
    this.stream = readables.attach(stream, this);
    this.state = 'readable';
    this.reason = undefined;
    this.isDisturbed = false;
    this.source = null;
    this.lock = null;
    this.closed = new Notice();
  }

  get waitingReads() {
    return this.lock?.requests.length ?? 0;
  }

  requireUnlocked() {
    if (this.lock !== null) throw invalidState('ReadableStream is locked');
    return this;
  }

  close() {
    this.state = 'closed';
    this.closed.resolve();
    this.lock?.closed.resolve();
    // Reads into the reader's own buffers wait for the source to give those back.
    if (this.lock?.isByob === false) this.lock.closeRequests();
  }

  failIfOpen(reason) {
    if (this.state !== 'readable') return;
    this.source.discard();
    this.state = 'errored';
    this.reason = reason;
    this.closed.reject(reason);
    this.lock?.closed.reject(reason);
    this.lock?.failRequests(reason);
  }

  cancel(reason) {
    this.isDisturbed = true;
    if (this.state === 'closed') return Promise.resolve();
    if (this.state === 'errored') return Promise.reject(this.reason);
    this.close();
    this.lock?.closeRequests();
    const { onCancel } = this.source;
    this.source.discard();
    return attempt(() => onCancel?.(reason)).then(ignore);
  }
}

/** The sole right to read a stream. */
class ReadLock {
  constructor(core, isByob) {
    this.core = core.requireUnlocked();
    this.isByob = isByob;
    this.requests = new Queue();
    this.closed = new Notice();
    core.lock = this;
    if (core.state === 'closed') this.closed.resolve();
    else if (core.state === 'errored') this.closed.reject(core.reason);
  }

  requireCore() {
    if (this.core === null) throw invalidState('The reader is not attached to a stream');
    return this.core;
  }

  /** A BYOB reader also gives a view, and the least number of its elements to fill. */
  read(request, view, minimum) {
    const core = this.requireCore();
    core.isDisturbed = true;
    if (core.state === 'errored') request.fail(core.reason);
    else if (this.isByob) core.source.readInto(request, view, minimum);
    else if (core.state === 'closed') request.close();
    else core.source.read(request);
  }

  release() {
    const { core } = this;
    if (core === null) return;
    this.closed.reject(invalidState('Reader released'));
    core.source.onRelease();
    core.lock = this.core = null;
    if (this.requests.length > 0) this.failRequests(invalidState('Releasing reader'));
  }

  closeRequests() {
    for (const request of this.requests.takeAll()) request.close();
  }

  failRequests(reason) {
    for (const request of this.requests.takeAll()) request.fail(reason);
  }
}

/** Calls the program's `pull` when more is wanted, and never twice at once. */
class Source {
  /** A subclass adds `controller`, `queued`, `read` and `clearQueue`. */
  constructor(core, underlying, limit) {
    this.core = core;
    this.limit = limit;
    this.onCancel = methodOf(underlying, 'source', 'cancel');
    this.onPull = methodOf(underlying, 'source', 'pull');
    this.onStart = methodOf(underlying, 'source', 'start');
    this.isClosing = false;
    this.isBusy = true;
    this.isWantedAgain = true;
    this.afterPull = () => {
      this.isBusy = false;
      if (this.isWantedAgain) this.pullIfWanted();
    };
    this.fail = reason => core.failIfOpen(reason);
    core.source = this;
  }

  start() {
    const outcome = this.onStart?.(this.controller);
    new Promise(resolve => resolve(outcome)).then(this.afterPull, this.fail);
  }

  get isOpen() {
    return !this.isClosing && this.core.state === 'readable';
  }

  get desiredSize() {
    const { state } = this.core;
    if (state === 'readable') return this.limit - this.queued;
    return state === 'closed' ? 0 : null;
  }

  get wantsMore() {
    return this.isOpen && (this.core.waitingReads > 0 || this.queued < this.limit);
  }

  requireOpen() {
    if (!this.isOpen) throw invalidState('Controller is already closed');
    return this;
  }

  pullIfWanted() {
    if (this.onPull === undefined || !this.wantsMore) return;
    this.isWantedAgain = this.isBusy;
    if (this.isBusy) return;
    this.isBusy = true;
    attempt(() => this.onPull(this.controller)).then(this.afterPull, this.fail);
  }

  /** Follows a read from the queue. */
  afterDequeue(isEmpty) {
    if (isEmpty && this.isClosing) this.closeNow();
    else this.pullIfWanted();
  }

  closeNow() {
    this.onPull = this.onCancel = undefined;
    this.core.close();
  }

  discard() {
    this.onPull = this.onCancel = undefined;
    this.clearQueue();
  }

  onRelease() {}
}

module.exports = { ReadLock, ReadableCore, Source, readables };
