// The hidden side of a WritableStream. It gives the sink one operation at a time. A failure passes
// through the state 'erroring', which lasts until the operation under way has settled.
'use strict';

const Queue = require('internal/queue');
const { brand, invalidState } = require('internal/web/interface');
const { Notice, SizedQueue, attempt, methodOf } = require('internal/web/streams/support');

const writables = brand('WritableStream');

class WritableCore {
  constructor(stream, sink, { limit, size }) {
    this.stream = writables.attach(stream, this);
    this.onAbort = methodOf(sink, 'sink', 'abort');
    this.onClose = methodOf(sink, 'sink', 'close');
    this.onStart = methodOf(sink, 'sink', 'start');
    this.onWrite = methodOf(sink, 'sink', 'write');
    this.limit = limit;
    this.size = size;
    this.state = 'writable';
    this.reason = undefined;
    this.lock = null;
    this.controller = null;
    this.closed = new Notice();
    this.queue = new SizedQueue();
    /** The promises of the queued chunks, the first of which may be under way. */
    this.writes = new Queue();
    this.closeRequest = null;
    this.abortRequest = null;
    this.isBusy = true;
    this.hasBackpressure = limit <= 0;
    this.aborter = null;
  }

  start(controller) {
    this.controller = controller;
    const outcome = this.onStart?.(controller);
    new Promise(resolve => resolve(outcome)).then(() => {
      this.isBusy = false;
      this.advance();
    }, reason => this.afterFailure(reason));
  }

  get isClosing() {
    return this.closeRequest !== null;
  }

  get acceptsWrites() {
    return this.state === 'writable' && !this.isClosing;
  }

  get isOver() {
    return this.state === 'closed' || this.state === 'errored';
  }

  get desiredSize() {
    if (this.state === 'writable') return this.limit - this.queue.total;
    return this.state === 'closed' ? 0 : null;
  }

  get abortController() {
    return this.aborter ??= new (require('internal/web/abort-signal').AbortController)();
  }

  requireUnlocked() {
    if (this.lock !== null) throw invalidState('WritableStream is locked');
    return this;
  }

  sizeOf(chunk) {
    const { size } = this;
    try {
      return size === undefined ? 1 : size(chunk);
    } catch (failure) {
      this.failIfOpen(failure);
      return 1;
    }
  }

  write(chunk, size) {
    if (this.state === 'errored') return Promise.reject(this.reason);
    if (this.isClosing || this.state === 'closed') {
      return Promise.reject(invalidState('WritableStream is closed'));
    }
    if (this.state === 'erroring') return Promise.reject(this.reason);
    const request = Promise.withResolvers();
    this.writes.push(request);
    try {
      this.queue.push(chunk, size);
    } catch (failure) {
      this.failIfOpen(failure);
      return request.promise;
    }
    this.updateBackpressure();
    this.advance();
    return request.promise;
  }

  close() {
    if (this.isOver) return Promise.reject(invalidState('WritableStream is closed'));
    if (this.isClosing) return Promise.reject(invalidState('Failure closing WritableStream'));
    const request = this.closeRequest = Promise.withResolvers();
    if (this.state === 'writable') this.lock?.ready.resolve();
    this.advance();
    return request.promise;
  }

  abort(reason) {
    if (!this.isOver) this.abortController.abort(reason);
    // The signal's listeners may have changed the state.
    if (this.isOver) return Promise.resolve();
    if (this.abortRequest !== null) return this.abortRequest.promise;
    const request = { ...Promise.withResolvers(), isCause: this.state === 'writable' };
    this.abortRequest = request;
    this.failIfOpen(reason);
    return request.promise;
  }

  failIfOpen(reason) {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.reason = reason;
    this.size = undefined;
    this.lock?.ready.reject(reason);
    this.advance();
  }

  updateBackpressure() {
    const isFull = this.queue.total >= this.limit;
    if (!this.acceptsWrites || isFull === this.hasBackpressure) return;
    this.hasBackpressure = isFull;
    if (isFull) this.lock?.ready.renew();
    else this.lock?.ready.resolve();
  }

  advance() {
    if (this.isBusy || this.isOver) return;
    if (this.state === 'erroring') this.completeFailure();
    else if (!this.queue.isEmpty) this.writeFirst();
    else if (this.isClosing) this.closeSink();
  }

  afterFailure(reason) {
    this.isBusy = false;
    if (this.state === 'writable') this.failIfOpen(reason);
    else this.advance();
  }

  writeFirst() {
    this.isBusy = true;
    attempt(() => this.onWrite?.(this.queue.first(), this.controller)).then(() => {
      this.isBusy = false;
      this.writes.shift().resolve();
      this.queue.shift();
      this.updateBackpressure();
      this.advance();
    }, reason => {
      this.writes.shift().reject(reason);
      this.afterFailure(reason);
    });
  }

  closeSink() {
    this.isBusy = true;
    const takeRequests = () => {
      const requests = [this.closeRequest, this.abortRequest].filter(Boolean);
      this.closeRequest = this.abortRequest = null;
      return requests;
    };
    attempt(() => this.onClose?.()).then(() => {
      // Closing succeeded, whatever went wrong in the meantime.
      for (const request of takeRequests()) request.resolve();
      this.state = 'closed';
      this.reason = this.size = undefined;
      this.lock?.closed.resolve();
      this.closed.resolve();
    }, reason => {
      for (const request of takeRequests()) request.reject(reason);
      this.afterFailure(reason);
    });
  }

  completeFailure() {
    const { reason, abortRequest } = this;
    this.state = 'errored';
    this.abortRequest = null;
    this.queue.clear();
    for (const request of this.writes.takeAll()) request.reject(reason);
    const announce = () => {
      this.closeRequest?.reject(reason);
      this.closeRequest = null;
      this.lock?.closed.reject(reason);
      this.closed.reject(reason);
    };
    if (abortRequest?.isCause) {
      const aborted = attempt(() => this.onAbort?.(reason));
      aborted.then(() => abortRequest.resolve(), abortRequest.reject);
      aborted.then(announce, announce);
    } else {
      abortRequest?.reject(reason);
      announce();
    }
  }
}

/** The sole right to write to a stream. */
class WriteLock {
  constructor(core) {
    this.core = core.requireUnlocked();
    this.ready = new Notice();
    this.closed = new Notice();
    core.lock = this;
    if (core.state === 'erroring' || core.state === 'errored') this.ready.reject(core.reason);
    else if (!core.acceptsWrites || !core.hasBackpressure) this.ready.resolve();
    if (core.state === 'errored') this.closed.reject(core.reason);
    else if (core.state === 'closed') this.closed.resolve();
  }

  requireCore() {
    if (this.core === null) throw invalidState('Writer is not bound to a WritableStream');
    return this.core;
  }

  write(chunk) {
    const size = this.requireCore().sizeOf(chunk);
    // The program's size function may have released the lock.
    return this.requireCore().write(chunk, size);
  }

  release() {
    if (this.core === null) return;
    const reason = invalidState('Writer has been released');
    this.ready.reject(reason);
    this.closed.reject(reason);
    this.core.lock = null;
    this.core = null;
  }
}

module.exports = { WritableCore, WriteLock, writables };
