// The error that says why a test failed. Reporters find what was thrown in its `cause`.
'use strict';

const { inspect } = require('util');

const CANCELLATIONS = ['cancelledByParent', 'testAborted', 'testTimeoutFailure'];

function failure(cause, failureType) {
  const text = cause?.message ?? cause;
  const error = new Error(typeof text === 'string' ? text : inspect(text));
  error.stack = `Error [ERR_TEST_FAILURE]: ${error.message}`;
  return Object.assign(error, { code: 'ERR_TEST_FAILURE', failureType, cause });
}

const isCancellation = (error) => CANCELLATIONS.includes(error.failureType);

/** What the test threw, or else the runner's own sentence. */
const causeOf = (error) => (error?.code === 'ERR_TEST_FAILURE' ? error.cause : error);

module.exports = { causeOf, failure, isCancellation };
