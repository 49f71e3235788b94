// One run of a test's function or of a hook, which a timeout, a signal or the runner may cut short.
'use strict';

const errors = require('binding/errors');
const { failure } = require('internal/test/failure');
// Taken now, before a test can mock them.
const { clearTimeout, setTimeout } = require('timers');

const MAX_TIMEOUT = 2 ** 31 - 1;

/** Checks the options that tests and hooks share. */
function limitsOf({ signal, timeout }, inheritedTimeout = Infinity) {
  if (signal !== undefined && !(signal instanceof Object && 'aborted' in signal)) {
    throw errors.invalidType('options.signal', 'an instance of AbortSignal', signal);
  }
  timeout ??= inheritedTimeout;
  if (timeout !== Infinity) requireDuration('options.timeout', timeout);
  return { signal, timeout };
}

function requireDuration(name, value) {
  if (!(errors.requireNumber(name, value) >= 0 && value <= MAX_TIMEOUT)) {
    throw errors.outOfRange(name, `>= 0 && <= ${MAX_TIMEOUT}`, value);
  }
  return value;
}

class Attempt {
  #resolve;
  #timer;
  #signal;
  #onAbort = () => this.end(failure(this.#signal.reason, 'testAborted'));

  isOver = false;

  /** Never rejected: its value is the failure, or undefined. */
  outcome = new Promise((resolve) => (this.#resolve = resolve));

  constructor({ signal, timeout }) {
    this.#signal = signal;
    if (signal?.aborted) {
      this.#onAbort();
      return;
    }
    signal?.addEventListener('abort', this.#onAbort);
    if (timeout !== Infinity) {
      const expire = () =>
        this.end(failure(`test timed out after ${timeout}ms`, 'testTimeoutFailure'));
      this.#timer = setTimeout(expire, timeout);
    }
  }

  /** Only the first call counts. */
  end(error) {
    this.isOver = true;
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener('abort', this.#onAbort);
    this.#resolve(error);
  }

  /** Calls a function that ends by returning, by its promise or by calling its second argument. */
  async call(fn, subject, failureType, onRepeat) {
    if (this.isOver) return;
    try {
      await (fn.length === 2 ? this.#callBack(fn, subject, onRepeat) : fn.call(subject, subject));
    } catch (thrown) {
      this.end(failure(thrown, failureType));
    }
  }

  #callBack(fn, subject, onRepeat) {
    const { promise, resolve, reject } = Promise.withResolvers();
    let calls = 0;
    const result = fn.call(subject, subject, (error) => {
      if (++calls === 2) {
        onRepeat(failure('callback invoked multiple times', 'multipleCallbackInvocations'));
      }
      if (error) reject(error);
      else resolve();
    });
    if (result instanceof Promise) {
      const message = 'passed a callback but also returned a Promise';
      this.end(failure(message, 'callbackAndPromisePresent'));
      return Promise.all([promise, result]);
    }
    return promise;
  }
}

module.exports = { Attempt, limitsOf, requireDuration };
