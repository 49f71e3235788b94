// `AssertionError`, and how a failed assertion and its caller's message become one.
'use strict';

const errors = require('binding/errors');
const { format, inspect } = require('binding/inspect');
const { isNativeError } = require('util/types');

/** The key of the options on an instance of `Assert`. */
const settings = Symbol('options');

const DIFFED = ['strictEqual', 'deepStrictEqual', 'partialDeepStrictEqual'];
const MOST_LINES_SHOWN = 10;
const LONG_STRING = 512;

const isError = (value) => isNativeError(value) || value instanceof Error;

function shorten(value) {
  if (typeof value !== 'string') return value;
  const lines = value.split('\n', MOST_LINES_SHOWN + 1);
  if (lines.length > MOST_LINES_SHOWN) return `${lines.slice(0, -1).join('\n')}\n...`;
  return value.length > LONG_STRING ? `${value.slice(LONG_STRING)}...` : value;
}

class AssertionError extends Error {
  constructor(options) {
    errors.requireObject('options', options);
    const { message, actual, expected, operator, details, diff = 'simple' } = options;
    const given = message === undefined || message === null ? undefined : String(message);
    super(given !== undefined && !DIFFED.includes(operator) ?
      given :
      require('internal/assert/message').describe(actual, expected, operator, given, diff));

    this.generatedMessage = !message;
    const name = { value: 'AssertionError [ERR_ASSERTION]', writable: true, configurable: true };
    Object.defineProperty(this, 'name', { __proto__: null, ...name });
    this.code = 'ERR_ASSERTION';
    if (details) {
      Object.assign(this, { actual: undefined, expected: undefined, operator: undefined });
      details.forEach((detail, i) => {
        for (const key of ['message', 'actual', 'expected', 'operator']) {
          this[`${key} ${i}`] = detail[key];
        }
        this[`stack trace ${i}`] = detail.stack;
      });
    } else {
      Object.assign(this, { actual, expected, operator });
    }
    Error.captureStackTrace(this, options.stackStartFn ?? options.stackStartFunction ?? new.target);
    // Reading the stack fixes its first line, while the name still has the code in it.
    this.stack = Reflect.get(this, 'stack');
    this.name = 'AssertionError';
    this.diff = diff;
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }

  /** The message has the values already, so here they are only hinted at. */
  [inspect.custom](depth, options) {
    const { actual, expected } = this;
    Object.assign(this, { actual: shorten(actual), expected: shorten(expected) });
    try {
      return inspect(this, { ...options, customInspect: false, depth: 0 });
    } finally {
      Object.assign(this, { actual, expected });
    }
  }
}

/** A message is an error, a function of the two values, or the arguments of `util.format`. */
function resolveMessage([first, ...rest], { actual, expected }) {
  if (rest.length > 0 && typeof first === 'string') return format(first, ...rest);
  if (rest.length > 0 && (isError(first) || typeof first === 'function')) {
    throw errors.typeError('ERR_AMBIGUOUS_ARGUMENT', 'The "message" argument is ambiguous. ' +
      'Only a string may be followed by more arguments.');
  }
  if (typeof first !== 'function') return first;
  try {
    const text = first(actual, expected);
    return typeof text === 'string' ? text : undefined;
  } catch {
    // The failed assertion matters more than the failed message.
    return undefined;
  }
}

/** What to throw. Without a message from the caller, `describe` or the operator gives one. */
function failure(self, details, messageArguments, describe) {
  const given = resolveMessage(messageArguments, details);
  if (isError(given)) return given;
  const diff = self?.[settings]?.diff;
  const error = new AssertionError({ ...details, message: given ?? describe?.(), diff });
  error.generatedMessage = given === undefined || given === null;
  return error;
}

module.exports = { AssertionError, failure, isError, settings };
