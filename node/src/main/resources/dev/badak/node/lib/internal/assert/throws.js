// The assertions about exceptions and rejections.
'use strict';

const errors = require('binding/errors');
const { isDeepStrictEqual } = require('binding/compare');
const { inspect } = require('binding/inspect');
const { isPromise, isRegExp } = require('util/types');
const { failure, isError } = require('internal/assert/error');

/** Stands for the lack of an exception, since any value can be thrown. */
const NOTHING = Symbol('nothing');

const isObject = (value) => typeof value === 'object' && value !== null;
const isInstance = (value, type) => type.prototype !== undefined && value instanceof type;
const isErrorClass = (type) => type === Error || Object.prototype.isPrototypeOf.call(Error, type);
const nounOf = (caller) =>
  (caller === rejects || caller === doesNotReject ? 'rejection' : 'exception');

function thrownBy(fn) {
  errors.requireFunction('fn', fn);
  try {
    fn();
    return NOTHING;
  } catch (thrown) {
    return thrown;
  }
}

function isPromiseLike(value) {
  return isPromise(value) ||
    (isObject(value) && typeof value.then === 'function' && typeof value.catch === 'function');
}

async function rejectionOf(source) {
  const promise = typeof source === 'function' ? source() : source;
  if (!isPromiseLike(promise)) {
    if (typeof source !== 'function') {
      throw errors.invalidType('promiseFn', 'of type function or an instance of Promise', source);
    }
    throw errors.typeError('ERR_INVALID_RETURN_VALUE', 'Expected instance of Promise to be ' +
      `returned from the "promiseFn" function but got ${errors.describeKind(promise)}.`);
  }
  try {
    await promise;
    return NOTHING;
  } catch (reason) {
    return reason;
  }
}

const describeDifference = (actual, expected, given) =>
  require('internal/assert/message').describe(actual, expected, 'deepStrictEqual', given);

/** Shows only the properties that were compared. */
class Comparison {}

function propertyMismatch(actual, expected) {
  const keys = Object.keys(expected);
  if (expected instanceof Error) keys.push('name', 'message');
  if (keys.length === 0) throw errors.invalidValue('error', expected, 'may not be an empty object');
  const matchesPattern = (key) =>
    typeof actual[key] === 'string' && isRegExp(expected[key]) && expected[key].exec(actual[key]);
  const matches = (key) =>
    matchesPattern(key) || (key in actual && isDeepStrictEqual(actual[key], expected[key]));
  if (keys.every(matches)) return undefined;
  const [found, wanted] = [new Comparison(), new Comparison()];
  for (const key of keys) {
    if (key in actual) found[key] = actual[key];
    wanted[key] = matchesPattern(key) ? actual[key] : expected[key];
  }
  return describeDifference(found, wanted);
}

function classMismatch(actual, expected) {
  const start = `The error is expected to be an instance of "${expected.name}". Received `;
  if (!isError(actual)) return `${start}"${inspect(actual, { depth: -1 })}"`;
  const name = actual.constructor?.name || actual.name;
  const twin = 'an error with identical name but a different prototype.';
  return start + (name === expected.name ? twin : `"${name}"`) +
    (actual.message ? `\n\nError message:\n\n${actual.message}` : '');
}

/** Why what was thrown is not as expected; undefined if it is. */
function mismatch(actual, expected) {
  if (isRegExp(expected)) {
    if (expected.exec(String(actual))) return undefined;
    return `The input did not match the regular expression ${inspect(expected)}. ` +
      `Input:\n\n${inspect(String(actual))}\n`;
  }
  if (typeof expected !== 'function') {
    return (isObject(actual) ? propertyMismatch : describeDifference)(actual, expected);
  }
  if (isInstance(actual, expected)) return undefined;
  if (isErrorClass(expected)) return classMismatch(actual, expected);
  const verdict = Reflect.apply(expected, {}, [actual]);
  if (verdict === true) return undefined;
  return `The ${expected.name ? `"${expected.name}" ` : ''}validation function is expected to ` +
    `return "true". Received ${inspect(verdict)}` +
    (isError(actual) ? `\n\nCaught error:\n\n${actual}` : '');
}

/** A message that equals the error's was surely meant to be compared with it. */
function rejectAmbiguity(actual, message) {
  if ((isObject(actual) ? actual.message : actual) !== message) return;
  throw errors.typeError('ERR_AMBIGUOUS_ARGUMENT', 'The "error/message" argument is ambiguous. ' +
    `The error ${isObject(actual) ? 'message ' : ''}"${message}" is identical to the message.`);
}

function requireThrown(self, caller, actual, rest) {
  let [expected, message] = rest;
  if (typeof expected === 'string' && rest.length === 1) {
    rejectAmbiguity(actual, expected);
    [expected, message] = [undefined, expected];
  } else if (expected !== undefined && expected !== null && Object(expected) !== expected) {
    const kinds = 'of type function or an instance of Error, RegExp, or Object';
    throw errors.invalidType('error', kinds, expected);
  }
  // After an await, the assertion's own frame is the only one there is to show.
  const stackStartFn = caller === rejects ? requireThrown : caller;
  const details = { expected, operator: caller.name, stackStartFn };
  if (actual === NOTHING) {
    const name = expected?.name ? ` (${expected.name})` : '';
    const ending = message ? `: ${message}` : '.';
    throw failure(self, details, [`Missing expected ${nounOf(caller)}${name}${ending}`]);
  }
  const problem = expected ? mismatch(actual, expected) : undefined;
  if (problem === undefined) return;
  const isWholeDiff = !isObject(actual) && isObject(expected) && !isRegExp(expected);
  if (typeof message === 'string' && isWholeDiff) {
    message = describeDifference(actual, expected, message);
  }
  throw failure(self, { ...details, actual }, [message || undefined], () => problem);
}

function isOfKind(actual, expected) {
  if (isRegExp(expected)) return expected.exec(String(actual)) !== null;
  if (typeof expected !== 'function') {
    throw errors.invalidType('expected', 'of type function or an instance of RegExp', expected);
  }
  return isInstance(actual, expected) ||
    (!isErrorClass(expected) && Reflect.apply(expected, {}, [actual]) === true);
}

function requireNothing(self, caller, actual, rest) {
  if (actual === NOTHING) return;
  const [expected, message] = typeof rest[0] === 'string' ? [undefined, rest[0]] : rest;
  if (expected && !isOfKind(actual, expected)) throw actual;
  throw failure(self, { actual, expected, operator: caller.name, stackStartFn: caller }, [
    `Got unwanted ${nounOf(caller)}${message ? `: ${message}` : '.'}\n` +
      `Actual message: "${actual?.message}"`,
  ]);
}

function throws(fn, ...rest) {
  requireThrown(this, throws, thrownBy(fn), rest);
}

async function rejects(source, ...rest) {
  requireThrown(this, rejects, await rejectionOf(source), rest);
}

function doesNotThrow(fn, ...rest) {
  requireNothing(this, doesNotThrow, thrownBy(fn), rest);
}

async function doesNotReject(source, ...rest) {
  requireNothing(this, doesNotReject, await rejectionOf(source), rest);
}

module.exports = { throws, rejects, doesNotThrow, doesNotReject };
