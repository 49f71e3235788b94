// Lets an operation of several steps be written once for all three forms. It is a generator that
// takes the binding's `blocking` or `promises` functions, and yields what each call returns.
'use strict';

function runBlocking(steps) {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value);
  return step.value;
}

async function runAsync(steps) {
  let step = steps.next();
  while (!step.done) {
    step = await Promise.resolve(step.value)
        .then(value => steps.next(value), error => steps.throw(error));
  }
  return step.value;
}

/** Calls back outside the promise, so that what the callback throws is an uncaught error. */
function callBack(promise, callback) {
  promise.then(
      value => process.nextTick(callback, ...(value === undefined ? [null] : [null, value])),
      error => process.nextTick(callback, error));
}

module.exports = { callBack, runAsync, runBlocking };
