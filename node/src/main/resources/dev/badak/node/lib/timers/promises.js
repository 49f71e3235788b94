// The `timers/promises` module.
'use strict';

const errors = require('binding/errors');
const timers = require('timers');
const { abortErrorOf, onAbort, requireSignal } = require('internal/abort');

/** Throws if the options are wrong, or their signal has aborted. */
function readOptions(options) {
  const { signal, ref = true } = errors.requireObject('options', options);
  requireSignal('options.signal', signal);
  errors.requireBoolean('options.ref', ref);
  if (signal?.aborted) throw abortErrorOf(signal);
  return { signal, ref };
}

function checkDelay(delay) {
  if (delay !== undefined) errors.requireNumber('delay', delay);
}

/** `schedule` takes a callback, and returns the timer or immediate that will call it. */
function settleAfter(schedule, value, options) {
  return new Promise((resolve, reject) => {
    const { signal, ref } = readOptions(options);
    const timer = schedule(() => {
      stopListening?.();
      resolve(value);
    });
    const stopListening = signal && onAbort(signal, () => {
      timer[Symbol.dispose]();
      reject(abortErrorOf(signal));
    });
    if (!ref) timer.unref();
  });
}

// Fake timers replace the members of `timers`, and then these too if they mean to.
const startTimeout = timers.setTimeout;
const startInterval = timers.setInterval;
const startImmediate = timers.setImmediate;

function setTimeout(delay, value, options = {}) {
  const schedule = (callback) => {
    checkDelay(delay);
    return startTimeout(callback, delay);
  };
  return settleAfter(schedule, value, options);
}

function setImmediate(value, options = {}) {
  return settleAfter(startImmediate, value, options);
}

/** Periods that pass while the consumer is busy are yielded afterwards, even after an abort. */
async function* setInterval(delay, value, options = {}) {
  checkDelay(delay);
  const { signal, ref } = readOptions(options);
  let owed = 0;
  let wake;
  const interval = startInterval(() => {
    owed++;
    wake?.();
  }, delay);
  const stopListening = signal && onAbort(signal, () => {
    interval.close();
    wake?.();
  });
  if (!ref) interval.unref();
  try {
    while (owed > 0 || !signal?.aborted) {
      if (owed === 0) {
        await new Promise((resolve) => (wake = resolve));
      } else {
        owed--;
        yield value;
      }
    }
    throw abortErrorOf(signal);
  } finally {
    interval.close();
    stopListening?.();
  }
}

class Scheduler {
  constructor() {
    throw errors.typeError('ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');
  }

  yield() {
    checkScheduler(this);
    return setImmediate();
  }

  wait(delay, options) {
    checkScheduler(this);
    return setTimeout(delay, undefined, options);
  }
}

const scheduler = Object.create(Scheduler.prototype);

function checkScheduler(self) {
  if (self !== scheduler) {
    throw errors.typeError('ERR_INVALID_THIS', 'Value of "this" must be of type Scheduler');
  }
}

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
