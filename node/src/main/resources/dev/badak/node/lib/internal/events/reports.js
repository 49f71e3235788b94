// What an emitter does when something is wrong: an error nobody listens for, a listener's promise
// that rejects, or suspiciously many listeners.
'use strict';

const { error } = require('binding/errors');

const rejectionHandler = Symbol.for('nodejs.rejection');

/** What to throw for an 'error' event that has no listener. */
function unhandled(value) {
  if (value instanceof Error) return value;
  let shown;
  try {
    shown = require('util').inspect(value);
  } catch {
    shown = value;
  }
  const failure = error('ERR_UNHANDLED_ERROR', `Unhandled error. (${shown})`);
  failure.context = value;
  return failure;
}

/** `captureFlag` is the emitter's key that turns this routing on. */
function routeRejection(emitter, captureFlag, result, name, values) {
  function deliver(reason) {
    if (typeof emitter[rejectionHandler] === 'function') {
      emitter[rejectionHandler](reason, name, ...values);
      return;
    }
    // An 'error' listener that rejects in its turn would otherwise be called for ever.
    const wasCapturing = emitter[captureFlag];
    emitter[captureFlag] = false;
    try {
      emitter.emit('error', reason);
    } finally {
      emitter[captureFlag] = wasCapturing;
    }
  }

  try {
    const { then } = result;
    // On a tick of its own, a throw is an uncaught exception rather than another rejection.
    if (typeof then === 'function') {
      then.call(result, undefined, reason => process.nextTick(deliver, reason));
    }
  } catch (failure) {
    emitter.emit('error', failure);
  }
}

/** `details` has the source under the name that Node gives it, the event's type and the count. */
function warnOfLeak(kind, source, details, limit, remedy) {
  const shown = require('util').inspect(source, { depth: -1 });
  const warning = new Error(
      `Possible ${kind} memory leak detected. ${details.count} ${String(details.type)} listeners ` +
      `added to ${shown}. MaxListeners is ${limit}. Use ${remedy} to increase limit`);
  warning.name = 'MaxListenersExceededWarning';
  process.emitWarning(Object.assign(warning, details));
}

function warnOfEmitterLeak(emitter, type, count, limit) {
  warnOfLeak('EventEmitter', emitter, { emitter, type, count }, limit, 'emitter.setMaxListeners()');
}

function warnOfTargetLeak(target, type, count, limit) {
  warnOfLeak('EventTarget', target, { target, type, count }, limit, 'events.setMaxListeners()');
}

module.exports = { unhandled, routeRejection, warnOfEmitterLeak, warnOfTargetLeak };
