// From a readable to an async iterator, and from any iterable to a readable.
'use strict';

const { invalidType, requireObject } = require('binding/errors');
const { Buffer } = require('buffer');
const { combine, nullValue } = require('internal/stream/errors');
const { isAsyncIterable, isIterable } = require('internal/stream/status');

function iterate(given, options) {
  if (options !== undefined) requireObject('options', options);
  const stream = typeof given.read === 'function'
    ? given
    : require('internal/stream/legacy').wrap(given, { objectMode: true });
  return Object.assign(chunksOf(stream, options?.destroyOnReturn !== false), { stream });
}

async function* chunksOf(stream, destroysOnReturn) {
  let isOver = false;
  let failure = null;
  let wake = null;
  const onReadable = () => wake?.();
  const sleep = resolve => {
    wake = resolve;
  };
  stream.on('readable', onReadable);
  const { finished } = require('internal/stream/finished');
  const stopWatching = finished(stream, { writable: false }, cause => {
    isOver = true;
    failure = cause;
    onReadable();
  });

  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (isOver) return;
      else await new Promise(sleep);
    }
  } catch (thrown) {
    isOver = true;
    failure = combine(failure, thrown);
    throw failure;
  } finally {
    if ((failure || destroysOnReturn) && (!isOver || stream._readableState.autoDestroy)) {
      require('internal/stream/teardown').destroy(stream, null);
    } else {
      stream.removeListener('readable', onReadable);
      stopWatching();
    }
  }
}

/** Lets the iterator see why it is abandoned, and run its `finally` blocks. */
async function closeIterator(iterator, cause) {
  if (cause !== undefined && cause !== null && typeof iterator.throw === 'function') {
    const { value, done } = await iterator.throw(cause);
    await value;
    if (done) return;
  }
  if (typeof iterator.return === 'function') await (await iterator.return()).value;
}

/** `Class` is Readable or Duplex. */
function fromIterable(Class, iterable, options) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    return new Class({
      objectMode: true,
      ...options,
      read() {
        this.push(iterable);
        this.push(null);
      },
    });
  }
  if (!isIterable(iterable)) throw invalidType('iterable', 'an instance of Iterable', iterable);
  const isAsync = isAsyncIterable(iterable);
  const iterator = iterable[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Class({ objectMode: true, highWaterMark: 1, ...options });
  let isPumping = false;

  async function pump() {
    isPumping = true;
    try {
      for (;;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) {
          stream.push(null);
          return;
        }
        const value = !isAsync && typeof step.value?.then === 'function'
          ? await step.value
          : step.value;
        if (value === null) throw nullValue();
        if (!stream.push(value)) break;
      }
      isPumping = false;
    } catch (failure) {
      stream.destroy(failure);
    }
  }

  stream._read = () => {
    if (!isPumping) pump();
  };
  stream._destroy = (cause, callback) => {
    closeIterator(iterator, cause).then(
        () => process.nextTick(callback, cause),
        failure => process.nextTick(callback, failure || cause));
  };
  return stream;
}

module.exports = { fromIterable, iterate };
