// What an operation needs to honour a `signal` option. It does not load AbortSignal itself.
'use strict';

const { invalidType, requireFunction } = require('binding/errors');

/** An option of addEventListener: run the listener even after stopImmediatePropagation(). */
const unstoppable = Symbol('unstoppable');

class AbortError extends Error {
  constructor(message = 'The operation was aborted', options = undefined) {
    super(message, options);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
}

/** The error of an operation that `signal` stopped. */
function abortErrorOf(signal) {
  return new AbortError(undefined, { cause: signal.reason });
}

function isSignal(value) {
  return typeof value === 'object' && value !== null && 'aborted' in value;
}

/** Lets undefined through, as a signal is nearly always optional. Returns the value. */
function requireSignal(name, value) {
  return value === undefined ? value : requirePresentSignal(name, value);
}

function requirePresentSignal(name, value) {
  if (!isSignal(value)) throw invalidType(name, 'an instance of AbortSignal', value);
  return value;
}

/** Calls the listener when a signal that is still live aborts. Returns what cancels that. */
function onAbort(signal, listener) {
  signal.addEventListener('abort', listener, { once: true, [unstoppable]: true });
  return () => signal.removeEventListener('abort', listener);
}

function addAbortListener(signal, listener) {
  requirePresentSignal('signal', signal);
  requireFunction('listener', listener);
  let cancel;
  if (signal.aborted) queueMicrotask(() => listener());
  else cancel = onAbort(signal, listener);
  return { __proto__: null, [Symbol.dispose]: () => cancel?.() };
}

module.exports = {
  AbortError, abortErrorOf, addAbortListener, onAbort, requirePresentSignal, requireSignal,
  unstoppable,
};
