// The module `assert`. Called on an instance of `Assert`, a method follows that instance's options.
'use strict';

const errors = require('binding/errors');
const { contains, isDeepEqual, isDeepStrictEqual } = require('binding/compare');
const { inspect } = require('binding/inspect');
const { isRegExp } = require('util/types');
const { AssertionError, failure, settings } = require('internal/assert/error');

const { is } = Object;

function checkTruth(self, caller, values) {
  if (values[0]) return;
  const describe = values.length === 0 ?
    () => 'No value argument passed to `assert.ok()`' :
    () => require('internal/assert/source').describeCall(caller);
  const details = { actual: values[0], expected: true, operator: '==', stackStartFn: caller };
  throw failure(self, details, values.slice(1), describe);
}

function ok(...values) {
  checkTruth(this, ok, values);
}

function assert(...values) {
  checkTruth(this, assert, values);
}

function strict(...values) {
  checkTruth(this, strict, values);
}

function fail(message) {
  throw failure(this, { operator: 'fail', stackStartFn: fail }, [message], () => 'Failed');
}

function comparison(name, holds, operator = name) {
  function check(actual, expected, ...message) {
    if (arguments.length < 2) {
      const text = 'The "actual" and "expected" arguments must be specified';
      throw errors.typeError('ERR_MISSING_ARGS', text);
    }
    if (!holds(actual, expected, this?.[settings]?.skipPrototype)) {
      throw failure(this, { actual, expected, operator, stackStartFn: check }, message);
    }
  }
  return Object.defineProperty(check, 'name', { value: name });
}

function matcher(operator, isWanted) {
  function check(actual, expected, ...message) {
    if (!isRegExp(expected)) throw errors.invalidType('regexp', 'an instance of RegExp', expected);
    if (typeof actual === 'string' && (expected.exec(actual) !== null) === isWanted) return;
    throw failure(this, { actual, expected, operator, stackStartFn: check }, message, () => {
      if (typeof actual !== 'string') {
        return 'The "string" argument must be of type string. ' +
          `Received type ${typeof actual} (${inspect(actual)})`;
      }
      return `The input ${isWanted ? 'did not' : 'was expected to not'} match the regular ` +
        `expression ${inspect(expected)}. Input:\n\n${inspect(actual)}\n`;
    });
  }
  return Object.defineProperty(check, 'name', { value: operator });
}

const framesOf = (stack) => stack.slice(stack.indexOf('\n    at') + 1).split('\n');

/** The stack shows both where the value was noticed and where it came from. */
function ifError(actual) {
  if (actual === null || actual === undefined) return;
  let summary = actual.message;
  if (typeof actual !== 'object' || typeof summary !== 'string') summary = inspect(actual);
  else if (summary === '' && actual.constructor) summary = actual.constructor.name;
  const error = failure(
    this, { actual, expected: null, operator: 'ifError', stackStartFn: ifError },
    [`ifError got unwanted exception: ${summary}`]);
  if (typeof actual.stack === 'string' && actual.stack.includes('\n    at')) {
    const original = framesOf(actual.stack);
    const lines = error.stack.split('\n');
    const shared = lines.findIndex((line) => original.includes(line));
    error.stack = [...(shared < 0 ? lines : lines.slice(0, shared)), ...original].join('\n');
  }
  throw error;
}

const isLooselyEqual = (a, b) => a == b || is(a, b);
const not = (holds) => (a, b, option) => !holds(a, b, option);

const methods = {
  ok,
  fail,
  equal: comparison('equal', isLooselyEqual, '=='),
  notEqual: comparison('notEqual', not(isLooselyEqual), '!='),
  deepEqual: comparison('deepEqual', isDeepEqual),
  notDeepEqual: comparison('notDeepEqual', not(isDeepEqual)),
  deepStrictEqual: comparison('deepStrictEqual', isDeepStrictEqual),
  notDeepStrictEqual: comparison('notDeepStrictEqual', not(isDeepStrictEqual)),
  strictEqual: comparison('strictEqual', is),
  notStrictEqual: comparison('notStrictEqual', not(is)),
  partialDeepStrictEqual: comparison('partialDeepStrictEqual', contains),
  match: matcher('match', true),
  doesNotMatch: matcher('doesNotMatch', false),
  ...require('internal/assert/throws'),
  ifError,
};

const strictMethods = {
  equal: methods.strictEqual,
  notEqual: methods.notStrictEqual,
  deepEqual: methods.deepStrictEqual,
  notDeepEqual: methods.notDeepStrictEqual,
};

function Assert(options) {
  if (!new.target) {
    const text = 'Class constructor Assert cannot be invoked without `new`';
    throw errors.typeError('ERR_CONSTRUCT_CALL_REQUIRED', text);
  }
  const chosen = { strict: true, skipPrototype: false, ...options };
  if (![undefined, 'simple', 'full'].includes(chosen.diff)) {
    throw errors.invalidValue('options.diff', chosen.diff, "must be one of: 'simple', 'full'");
  }
  Object.defineProperty(this, settings, { value: chosen });
  Object.assign(this, { AssertionError }, chosen.strict && strictMethods);
}
Object.assign(Assert.prototype, methods);

Object.defineProperty(assert, 'name', { value: 'ok' });
Object.assign(assert, { AssertionError }, methods, { ok: assert, strict, Assert });
Object.assign(strict, assert, strictMethods);
module.exports = assert;
