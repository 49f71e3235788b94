// The source of a ReadableStream of bytes, and its controller. A buffer has one owner at a time,
// so it is transferred whenever it passes between the program and the stream.
'use strict';

const { invalidType, invalidValue } = require('binding/errors');
const Queue = require('internal/queue');
const { brand, defineInterface, illegalConstructor, invalidState } =
    require('internal/web/interface');
const { Source } = require('internal/web/streams/readable-core');
const { badRange } = require('internal/web/streams/support');

const sources = brand('ReadableByteStreamController');
const byobRequests = brand('ReadableStreamBYOBRequest');

function requireView(name, view) {
  if (ArrayBuffer.isView(view) && !(view.buffer instanceof SharedArrayBuffer)) return view;
  throw invalidType(name, 'an instance of Buffer, TypedArray, or DataView', view);
}

function requireBytes(name, view) {
  if (requireView(name, view).buffer.detached || view.byteLength === 0) {
    throw invalidState(`${name} ArrayBuffer is zero-length or detached`);
  }
  return view;
}

/** The same bytes, which the given view no longer reaches. */
function seize({ buffer, byteOffset, byteLength }) {
  return new Uint8Array(buffer.transferToFixedLength(), byteOffset, byteLength);
}

/** A reader's buffer, on its way to being filled. */
class Target {
  constructor(view, minimum) {
    // A Buffer comes back as the plain typed array that it is.
    this.View = view instanceof DataView ? DataView : globalThis[view[Symbol.toStringTag]];
    this.unit = this.View.BYTES_PER_ELEMENT ?? 1;
    this.minimum = minimum * this.unit;
    this.bytes = seize(view);
    this.offset = this.bytes.byteOffset;
    this.capacity = this.bytes.length;
    this.bufferLength = this.bytes.buffer.byteLength;
    this.filled = 0;
    /** Its reader has let go, so what it holds belongs in the queue. */
    this.isOrphan = false;
  }

  reclaim(buffer = this.bytes.buffer) {
    this.bytes = seize({ buffer, byteOffset: this.offset, byteLength: this.capacity });
  }

  result() {
    return new this.View(this.bytes.buffer, this.offset, this.filled / this.unit);
  }
}

class ByteSource extends Source {
  constructor(core, underlying, { limit, size }) {
    super(core, underlying, limit);
    if (size !== undefined) throw badRange('strategy.size', size);
    const { autoAllocateChunkSize: given } = underlying;
    this.autoSize = given === undefined ? undefined : Math.trunc(given);
    if (given !== undefined && !(this.autoSize > 0 && this.autoSize < Infinity)) {
      throw invalidValue('source.autoAllocateChunkSize', given);
    }
    this.chunks = new Queue();
    this.queued = 0;
    this.targets = new Queue();
    /** The BYOB request for the first target, once the program has asked for it. */
    this.offer = null;
    this.controller = sources.attach({ __proto__: ReadableByteStreamController.prototype }, this);
  }

  clearQueue() {
    this.withdrawOffer();
    this.chunks = new Queue();
    this.queued = 0;
    this.targets = new Queue();
  }

  onRelease() {
    if (this.targets.length === 0) return;
    const [first] = this.targets.takeAll();
    first.isOrphan = true;
    this.targets.push(first);
  }

  read(request) {
    if (this.queued > 0) {
      const chunk = this.chunks.shift();
      this.queued -= chunk.length;
      this.afterDequeue(this.queued === 0);
      request.chunk(chunk);
      return;
    }
    try {
      if (this.autoSize) this.targets.push(new Target(new Uint8Array(this.autoSize), 1));
    } catch (failure) {
      request.fail(failure);
      return;
    }
    this.core.lock.requests.push(request);
    this.pullIfWanted();
  }

  readInto(request, view, minimum) {
    const target = new Target(view, minimum);
    const isFirst = this.targets.length === 0;
    if (isFirst && this.core.state === 'closed') {
      request.close(target.result());
    } else if (isFirst && this.fill(target)) {
      this.afterDequeue(this.queued === 0);
      request.chunk(target.result());
    } else if (isFirst && this.isClosing) {
      this.fail(invalidState('Partial read'));
      request.fail(this.core.reason);
    } else {
      this.targets.push(target);
      this.core.lock.requests.push(request);
      if (isFirst) this.pullIfWanted();
    }
  }

  /** Moves queued bytes into a target. True if it now has enough, in whole elements. */
  fill(target) {
    const reachable = Math.min(target.filled + this.queued, target.capacity);
    const whole = reachable - reachable % target.unit;
    const isEnough = whole >= target.minimum;
    const goal = isEnough ? whole : reachable;
    while (target.filled < goal) {
      const chunk = this.chunks.first();
      const count = Math.min(chunk.length, goal - target.filled);
      target.bytes.set(chunk.subarray(0, count), target.filled);
      target.filled += count;
      this.queued -= count;
      if (count === chunk.length) this.chunks.shift();
      else this.chunks.replaceFirst(chunk.subarray(count));
    }
    return isEnough;
  }

  store(bytes) {
    if (bytes.length === 0) return;
    this.chunks.push(bytes);
    this.queued += bytes.length;
  }

  /** Answers the reads that the queue can satisfy, after those in `ready`. */
  serve(fillsTargets, ready = []) {
    const { lock } = this.core;
    if (fillsTargets) {
      while (this.targets.length > 0 && this.queued > 0 && this.fill(this.targets.first())) {
        ready.push(this.targets.shift());
      }
    }
    // An answer can run the program's code, so the state is consistent before the first one.
    for (const target of ready) lock.requests.shift().chunk(target.result());
    while (lock?.isByob === false && lock.requests.length > 0 && this.queued > 0) {
      // The buffer that was allocated for this read is not needed.
      if (this.targets.length > 0) this.targets.shift();
      this.read(lock.requests.shift());
    }
  }

  salvageOrphan() {
    const { bytes, filled } = this.targets.shift();
    this.store(bytes.slice(0, filled));
  }

  enqueue(chunk) {
    if (!this.isOpen) return;
    const bytes = seize(chunk);
    if (this.targets.length > 0) {
      const target = this.targets.first();
      if (target.bytes.buffer.detached) throw invalidState('Destination ArrayBuffer is detached');
      this.withdrawOffer();
      target.reclaim();
      if (target.isOrphan) this.salvageOrphan();
    }
    this.store(bytes);
    this.serve(this.core.lock?.isByob);
    this.pullIfWanted();
  }

  close() {
    if (!this.isOpen) return;
    if (this.queued > 0) {
      this.isClosing = true;
    } else if (this.targets.length > 0 && this.targets.first().filled % this.targets.first().unit) {
      this.fail(invalidState('Partial read'));
      throw this.core.reason;
    } else {
      this.closeNow();
    }
  }

  /** Closes a stream of our own, giving back any buffer that a reader has lent. */
  closeAndReturnBuffers(view = undefined) {
    this.close();
    if (this.core.state === 'closed' && this.targets.length > 0) this.respond(0, view);
  }

  currentOffer() {
    if (this.offer === null && this.targets.length > 0) {
      const { bytes, filled } = this.targets.first();
      const request = { __proto__: ReadableStreamBYOBRequest.prototype };
      this.offer = { request, source: this, view: bytes.subarray(filled) };
      byobRequests.attach(request, this.offer);
    }
    return this.offer;
  }

  withdrawOffer() {
    if (this.offer !== null) this.offer.source = this.offer.view = null;
    this.offer = null;
  }

  /** The program has written `count` bytes to the first target, whose memory is now `view`'s. */
  respond(count, view = undefined) {
    const target = this.targets.first();
    if ((this.core.state === 'closed') !== (count === 0)) {
      throw view ? invalidState('View has the wrong length') : invalidValue('bytesWritten', count);
    }
    if (view && (view.byteOffset !== target.offset + target.filled ||
        view.buffer.byteLength !== target.bufferLength)) {
      throw badRange('view', view);
    }
    if (target.filled + count > target.capacity) throw badRange('bytesWritten', count);
    target.reclaim(view?.buffer);
    this.withdrawOffer();
    target.filled += count;
    if (count === 0) {
      if (target.isOrphan) this.targets.shift();
      while (this.core.lock?.isByob && this.core.waitingReads > 0) {
        this.core.lock.requests.shift().close(this.targets.shift().result());
      }
    } else if (target.isOrphan) {
      this.salvageOrphan();
      this.serve(true);
    } else if (target.filled >= target.minimum) {
      const whole = target.filled - target.filled % target.unit;
      this.store(target.bytes.slice(whole, target.filled));
      target.filled = whole;
      this.serve(true, [this.targets.shift()]);
    }
    this.pullIfWanted();
  }
}

class ReadableByteStreamController {
  constructor() {
    throw illegalConstructor();
  }

  get byobRequest() {
    return sources.of(this).currentOffer()?.request ?? null;
  }

  get desiredSize() {
    return sources.of(this).desiredSize;
  }

  close() {
    sources.of(this).requireOpen().close();
  }

  enqueue(chunk) {
    const source = sources.of(this);
    requireBytes('chunk', chunk);
    source.requireOpen().enqueue(chunk);
  }

  error(reason = undefined) {
    sources.of(this).fail(reason);
  }
}
defineInterface(ReadableByteStreamController, () => ({}));

function sourceAwaiting(offer, view) {
  if (offer.source === null) throw invalidState('This BYOB request has been invalidated');
  if (view.buffer.detached) throw invalidState('Viewed ArrayBuffer is detached');
  return offer.source;
}

class ReadableStreamBYOBRequest {
  constructor() {
    throw illegalConstructor();
  }

  get view() {
    return byobRequests.of(this).view;
  }

  respond(bytesWritten) {
    const offer = byobRequests.of(this);
    const count = Math.trunc(bytesWritten);
    if (!(count >= 0 && count < Infinity)) throw invalidValue('bytesWritten', bytesWritten);
    sourceAwaiting(offer, offer.view).respond(count);
  }

  respondWithNewView(view) {
    const offer = byobRequests.of(this);
    sourceAwaiting(offer, requireView('view', view)).respond(view.byteLength, view);
  }
}
defineInterface(ReadableStreamBYOBRequest, request => {
  const { view, source } = byobRequests.of(request);
  return { view, controller: source?.controller };
});

module.exports = {
  ByteSource, ReadableByteStreamController, ReadableStreamBYOBRequest, requireBytes,
};
