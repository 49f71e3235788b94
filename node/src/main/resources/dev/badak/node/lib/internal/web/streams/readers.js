// The ways to hold a ReadableStream and read it: the two readers, and the async iterator.
'use strict';

const { invalidValue, outOfRange } = require('binding/errors');
const { AsyncIteratorPrototype } = require('internal/events/waiting');
const { brand, defineInterface, toDictionary } = require('internal/web/interface');
const { ReadLock, readables } = require('internal/web/streams/readable-core');
const { attempt, ignore } = require('internal/web/streams/support');

const defaultLocks = brand('ReadableStreamDefaultReader');
const byobLocks = brand('ReadableStreamBYOBReader');
const iterators = brand('ReadableStreamAsyncIterator');

const iteratorPrototype = {
  __proto__: AsyncIteratorPrototype,

  next() {
    return attempt(() => iterators.of(this).next());
  },

  return(value) {
    return attempt(() => iterators.of(this).return(value));
  },
};

class PromisedRead {
  constructor(resolve, reject) {
    this.resolve = resolve;
    this.fail = reject;
  }

  chunk(value) {
    this.resolve({ done: false, value });
  }

  close(value) {
    this.resolve({ done: true, value });
  }
}

/** The members that do not depend on the kind of reader. */
function completeReader(Class, locks, requestsName) {
  const shared = {
    releaseLock() {
      locks.of(this).release();
    },

    get closed() {
      return attempt(() => locks.of(this).closed.promise);
    },

    cancel(reason = undefined) {
      return attempt(() => locks.of(this).requireCore().cancel(reason));
    },
  };
  Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(shared));
  defineInterface(Class, reader => {
    const { core, requests, closed } = locks.of(reader);
    return { stream: core?.stream, [requestsName]: requests.length, close: closed.promise };
  });
}

class ReadableStreamDefaultReader {
  constructor(stream) {
    defaultLocks.attach(this, new ReadLock(readables.ofArgument('stream', stream), false));
  }

  read() {
    return new Promise((resolve, reject) => {
      defaultLocks.of(this).read(new PromisedRead(resolve, reject));
    });
  }
}
completeReader(ReadableStreamDefaultReader, defaultLocks, 'readRequests');

class ReadableStreamBYOBReader {
  constructor(stream) {
    const core = readables.ofArgument('stream', stream).requireUnlocked();
    if (!core.source.readInto) throw invalidValue('stream', stream, 'must be a byte stream');
    byobLocks.attach(this, new ReadLock(core, true));
  }

  read(view, options = undefined) {
    return new Promise((resolve, reject) => {
      const lock = byobLocks.of(this);
      require('internal/web/streams/byte-source').requireBytes('view', view);
      const { min = 1 } = toDictionary('options', options);
      const minimum = Math.trunc(min);
      const length = view.length ?? view.byteLength;
      if (!(minimum > 0)) throw invalidValue('options.min', min, 'must be greater than 0');
      if (minimum > length) throw outOfRange('options.min', `<= ${length}`, min);
      lock.read(new PromisedRead(resolve, reject), view, minimum);
    });
  }
}
completeReader(ReadableStreamBYOBReader, byobLocks, 'readIntoRequests');

function iterate(core, preventCancel) {
  const lock = new ReadLock(core, false);
  let previous = null;

  /** Calls of `next` and `return` take turns, even if the program does not await each. */
  function inTurn(step) {
    const result = previous === null ? step() : previous.then(step);
    const turn = result.then(ignore, ignore).then(() => {
      if (previous === turn) previous = null;
    });
    previous = turn;
    return result;
  }

  function readNext() {
    if (lock.core === null) return Promise.resolve({ done: true, value: undefined });
    return new Promise((resolve, reject) => lock.read({
      chunk: value => resolve({ done: false, value }),
      close() {
        lock.release();
        resolve({ done: true, value: undefined });
      },
      fail(reason) {
        lock.release();
        reject(reason);
      },
    }));
  }

  async function stop(value) {
    const cancellation = lock.core === null || preventCancel ? null : core.cancel(value);
    lock.release();
    await cancellation;
    return { done: true, value };
  }

  const steps = { next: () => inTurn(readNext), return: value => inTurn(() => stop(value)) };
  return iterators.attach({ __proto__: iteratorPrototype }, steps);
}

module.exports = { ReadableStreamBYOBReader, ReadableStreamDefaultReader, iterate };
