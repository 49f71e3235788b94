// events.once and events.on: events as a promise and as an async iterator.
'use strict';

const { invalidType, requireInteger, requireObject } = require('binding/errors');
const { abortErrorOf, onAbort, requireSignal } = require('internal/abort');
const { subscribe } = require('internal/events/sources');
const Queue = require('internal/queue');

const AsyncIteratorPrototype = Object.getPrototypeOf(
    Object.getPrototypeOf(async function* () {}).prototype);

function liveSignalIn(options) {
  const { signal } = requireObject('options', options);
  requireSignal('options.signal', signal);
  if (signal?.aborted) throw abortErrorOf(signal);
  return signal;
}

/** Listens for an event and for what may prevent it. Returns the functions that stop listening. */
function watch(source, name, signal, onEvent, onFailure) {
  const removers = [subscribe(source, name, onEvent)];
  if (name !== 'error' && typeof source.on === 'function') {
    removers.push(subscribe(source, 'error', onFailure));
  }
  if (signal) removers.push(onAbort(signal, () => onFailure(abortErrorOf(signal))));
  return removers;
}

async function once(source, name, options = {}) {
  const signal = liveSignalIn(options);
  return new Promise((resolve, reject) => {
    function finish(settle, outcome) {
      for (const remove of removers) remove();
      settle(outcome);
    }
    const removers = watch(
        source, name, signal,
        (...values) => finish(resolve, values), reason => finish(reject, reason));
  });
}

/** `toItem` makes what the iterator yields from an event's arguments. */
function on(source, name, options = {}, toItem = values => values) {
  const signal = liveSignalIn(options);
  const pauseAbove = requireInteger(
      'options.highWaterMark',
      options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER, 1);
  const resumeBelow = requireInteger(
      'options.lowWaterMark', options.lowWaterMark ?? options.lowWatermark ?? 1, 1);
  const items = new Queue();
  const takers = new Queue();
  let isPaused = false;
  let isOver = false;
  let failure = null;

  function onEvent(...values) {
    if (takers.length > 0) {
      takers.shift().resolve({ value: toItem(values), done: false });
      return;
    }
    items.push(toItem(values));
    if (!isPaused && items.length > pauseAbove) {
      isPaused = true;
      source.pause();
    }
  }

  function onFailure(reason) {
    if (takers.length > 0) takers.shift().reject(reason);
    else failure = { reason };
    close();
  }

  function close() {
    isOver = true;
    for (const remove of removers.splice(0)) remove();
    while (takers.length > 0) takers.shift().resolve({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: true });
  }

  const removers = watch(source, name, signal, onEvent, onFailure);
  for (const last of options.close ?? []) removers.push(subscribe(source, last, close));

  return {
    __proto__: AsyncIteratorPrototype,

    next() {
      if (items.length > 0) {
        const value = items.shift();
        if (isPaused && items.length < resumeBelow) {
          isPaused = false;
          if (!isOver) source.resume();
        }
        return Promise.resolve({ value, done: false });
      }
      if (failure !== null) {
        const { reason } = failure;
        failure = null;
        return Promise.reject(reason);
      }
      if (isOver) return close();
      const taker = Promise.withResolvers();
      takers.push(taker);
      return taker.promise;
    },

    return: close,

    [Symbol.for('nodejs.watermarkData')]: {
      low: resumeBelow,
      high: pauseAbove,
      get size() {
        return items.length;
      },
      get isPaused() {
        return isPaused;
      },
    },

    throw(reason) {
      if (!(reason instanceof Error)) {
        throw invalidType('EventEmitter.AsyncIterator', 'an instance of Error', reason);
      }
      onFailure(reason);
    },
  };
}

module.exports = { AsyncIteratorPrototype, once, on };
