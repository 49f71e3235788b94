// mock.timers: a clock that moves only when a test says so, and the timers and Date that go by it.
'use strict';

const errors = require('binding/errors');
const { abortErrorOf } = require('internal/abort');
const { replace } = require('internal/test/mock');
const timers = require('timers');
const promises = require('timers/promises');
const { promisify } = require('util');

const APIS = [
  'setTimeout',
  'setInterval',
  'setImmediate',
  'Date',
  'scheduler.wait',
  'AbortSignal.timeout',
];
const MAX_DELAY = 2 ** 31 - 1;

/** The delay of an immediate, which is due before any timeout. */
const IMMEDIATE = -1;

class Clock {
  /** The timers that are waiting, the next one last. */
  waiting = [];

  lastId = 0;

  constructor(now) {
    this.now = now;
  }

  add(timer, from) {
    this.remove(timer);
    timer.due = from + timer.delay;
    const isLater = (other) => (other.due - timer.due || other.id - timer.id) > 0;
    this.waiting.splice(this.waiting.findLastIndex(isLater) + 1, 0, timer);
  }

  /** Takes a timer or its id. */
  remove(timer) {
    const index = this.waiting.findIndex((each) => each === timer || each.id === timer);
    if (index >= 0) this.waiting.splice(index, 1);
  }

  advance(time) {
    this.now += time;
    while (this.waiting.at(-1)?.due <= this.now) this.waiting.pop().fire();
  }
}

class Timeout {
  #clock;
  #action;
  #repeats;
  #hasRef = true;

  constructor(clock, delay, repeats, action) {
    this.#clock = clock;
    this.#action = action;
    this.#repeats = repeats;
    this.id = ++clock.lastId;
    this.delay = delay;
    this.refresh();
  }

  fire() {
    if (this.#repeats) this.#clock.add(this, this.due);
    this.#action();
  }

  refresh() {
    this.#clock.add(this, this.#clock.now);
    return this;
  }

  close() {
    this.#clock.remove(this);
    return this;
  }

  hasRef() {
    return this.#hasRef;
  }

  ref() {
    this.#hasRef = true;
    return this;
  }

  unref() {
    this.#hasRef = false;
    return this;
  }

  [Symbol.dispose]() {
    this.close();
  }

  [Symbol.toPrimitive]() {
    return this.id;
  }
}

const delayOf = (delay) => (delay > MAX_DELAY ? 1 : Math.max(Number(delay) || 0, 0));

function wait(clock, delay, value, { signal } = {}) {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw abortErrorOf(signal);
    const abort = () => {
      timer.close();
      reject(abortErrorOf(signal));
    };
    const timer = new Timeout(clock, delay, false, () => {
      signal?.removeEventListener('abort', abort);
      resolve(value);
    });
    signal?.addEventListener('abort', abort, { once: true });
  });
}

async function* repeat(clock, delay, value, { signal } = {}) {
  let unread = 0;
  let wake;
  const timer = new Timeout(clock, delay, true, () => {
    unread++;
    wake?.();
  });
  const abort = () => wake?.();
  signal?.addEventListener('abort', abort);
  try {
    while (true) {
      if (unread === 0 && !signal?.aborted) await new Promise((resolve) => (wake = resolve));
      if (signal?.aborted) throw abortErrorOf(signal);
      unread--;
      yield value;
    }
  } finally {
    signal?.removeEventListener('abort', abort);
    timer.close();
  }
}

function mockDate(clock) {
  const now = () => clock.now;
  return new Proxy(Date, {
    apply: (RealDate) => new RealDate(clock.now).toString(),
    construct: (RealDate, args, newTarget) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [clock.now], newTarget),
    get: (RealDate, key) => (key === 'now' ? now : key === 'isMock' || RealDate[key]),
  });
}

/** The replacements for one API, each as an object, a key and a value. */
function replacementsFor(api, clock) {
  const schedule = (callback, delay, repeats, args) => {
    errors.requireFunction('callback', callback);
    const timer = new Timeout(clock, delay, repeats, () => Reflect.apply(callback, timer, args));
    return timer;
  };
  const family = (set, promised) => {
    if (api !== 'setInterval') set[promisify.custom] = promised;
    const clear = (timer) => clock.remove(timer);
    const callbacks = [globalThis, timers].flatMap((holder) => [
      [holder, api, set],
      [holder, api.replace('set', 'clear'), clear],
    ]);
    return [...callbacks, [promises, api, promised]];
  };
  switch (api) {
    case 'setTimeout':
      return family(
        (callback, delay, ...args) => schedule(callback, delayOf(delay), false, args),
        (delay, value, options) => wait(clock, delayOf(delay), value, options),
      );
    case 'setInterval':
      return family(
        (callback, delay, ...args) => schedule(callback, delayOf(delay) || 1, true, args),
        (delay, value, options) => repeat(clock, delayOf(delay) || 1, value, options),
      );
    case 'setImmediate':
      return family(
        (callback, ...args) => schedule(callback, IMMEDIATE, false, args),
        (value, options) => wait(clock, IMMEDIATE, value, options),
      );
    case 'Date':
      return [[globalThis, 'Date', mockDate(clock)]];
    case 'scheduler.wait':
      return [
        [
          promises.scheduler,
          'wait',
          (delay, options) => wait(clock, delayOf(delay), undefined, options),
        ],
      ];
    default: {
      const timeout = (delay) => {
        const controller = new AbortController();
        const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
        schedule(() => controller.abort(reason), delayOf(delay), false, []);
        return controller.signal;
      };
      return [[AbortSignal, 'timeout', timeout]];
    }
  }
}

function requireTime(name, time) {
  if (!(errors.requireNumber(name, time) >= 0)) {
    throw errors.invalidValue(name, time, 'must be a positive integer');
  }
  return time;
}

const invalidState = (problem) => errors.error('ERR_INVALID_STATE', `Invalid state: ${problem}`);

class MockTimers {
  #clock;
  #undo = [];

  enable(options = {}) {
    if (this.#clock) throw invalidState('MockTimers is already enabled!');
    const { apis = APIS, now = 0 } = errors.requireObject('options', options);
    for (const api of errors.requireArray('options.apis', apis)) {
      if (!APIS.includes(api)) throw errors.invalidValue('options.apis', api, 'is not supported');
    }
    const clock = new Clock(now instanceof Date ? now.getTime() : requireTime('now', now));
    this.#clock = clock;
    this.#undo = apis
      .flatMap((api) => replacementsFor(api, clock))
      .map(([object, key, value]) => replace(object, key, { value, writable: true }));
  }

  #enabledClock() {
    if (!this.#clock) throw invalidState('MockTimers must be enabled first, by calling .enable()');
    return this.#clock;
  }

  tick(time = 1) {
    this.#enabledClock().advance(requireTime('time', time));
  }

  /** Timers that this makes overdue wait for the next tick. */
  setTime(time = 0) {
    this.#enabledClock().now = requireTime('time', time);
  }

  runAll() {
    const clock = this.#enabledClock();
    if (clock.waiting.length > 0) clock.advance(Math.max(clock.waiting[0].due - clock.now, 0));
  }

  reset() {
    for (const undo of this.#undo.splice(0).reverse()) undo();
    this.#clock?.waiting.splice(0);
    this.#clock = undefined;
  }

  [Symbol.dispose]() {
    this.reset();
  }
}

module.exports = { MockTimers };
