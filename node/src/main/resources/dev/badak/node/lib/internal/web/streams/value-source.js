// The source of a ReadableStream of any values, and its controller.
'use strict';

const { brand, defineInterface, illegalConstructor } = require('internal/web/interface');
const { Source } = require('internal/web/streams/readable-core');
const { SizedQueue } = require('internal/web/streams/support');

const sources = brand('ReadableStreamDefaultController');

class ValueSource extends Source {
  constructor(core, underlying, { limit, size }) {
    super(core, underlying, limit);
    this.size = size;
    this.queue = new SizedQueue();
    this.controller =
        sources.attach({ __proto__: ReadableStreamDefaultController.prototype }, this);
  }

  get queued() {
    return this.queue.total;
  }

  clearQueue() {
    this.queue.clear();
  }

  read(request) {
    if (this.queue.isEmpty) {
      this.core.lock.requests.push(request);
      this.pullIfWanted();
    } else {
      const chunk = this.queue.shift();
      this.afterDequeue(this.queue.isEmpty);
      request.chunk(chunk);
    }
  }

  enqueue(chunk) {
    if (!this.isOpen) return;
    if (this.core.waitingReads > 0) {
      this.core.lock.requests.shift().chunk(chunk);
    } else {
      const { size } = this;
      try {
        const amount = size === undefined ? 1 : size(chunk);
        this.queue.push(chunk, amount);
      } catch (failure) {
        this.fail(failure);
        throw failure;
      }
    }
    this.pullIfWanted();
  }

  close() {
    if (!this.isOpen) return;
    this.isClosing = true;
    if (this.queue.isEmpty) this.closeNow();
  }
}

class ReadableStreamDefaultController {
  constructor() {
    throw illegalConstructor();
  }

  get desiredSize() {
    return sources.of(this).desiredSize;
  }

  close() {
    sources.of(this).requireOpen().close();
  }

  enqueue(chunk = undefined) {
    sources.of(this).requireOpen().enqueue(chunk);
  }

  error(reason = undefined) {
    sources.of(this).fail(reason);
  }
}
defineInterface(ReadableStreamDefaultController, () => ({}));

module.exports = { ReadableStreamDefaultController, ValueSource };
