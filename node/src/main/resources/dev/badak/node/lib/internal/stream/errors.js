// The errors of streams.
'use strict';

const { error, typeError } = require('binding/errors');

const PREMATURE_CLOSE = 'ERR_STREAM_PREMATURE_CLOSE';

/** One error for two, either of which may be absent. The newer one gives its message and code. */
function combine(newer, older) {
  if (!newer || !older || newer === older) return older || newer;
  if (Array.isArray(older.errors)) {
    older.errors.push(newer);
    return older;
  }
  return Object.assign(new AggregateError([older, newer], older.message), { code: older.code });
}

function invalidReturn(expected, name, value) {
  let got = `${value === undefined || value === null ? value : `type ${typeof value}`}`;
  if (Object(value) === value) got = `an instance of ${value.constructor?.name}`;
  else if (value !== undefined && value !== null) got += ` (${require('util').inspect(value)})`;
  return typeError(
      'ERR_INVALID_RETURN_VALUE',
      `Expected ${expected} to be returned from the "${name}" function but got ${got}.`);
}

module.exports = {
  PREMATURE_CLOSE,
  combine,
  invalidReturn,
  alreadyDestroyed: action =>
    error('ERR_STREAM_DESTROYED', `Cannot call ${action} after a stream was destroyed`),
  calledTwice: () => error('ERR_MULTIPLE_CALLBACK', 'Callback called multiple times'),
  missingStreams: () => typeError('ERR_MISSING_ARGS', 'The "streams" argument must be specified'),
  notImplemented: name =>
    error('ERR_METHOD_NOT_IMPLEMENTED', `The ${name}() method is not implemented`),
  nullValue: () => typeError('ERR_STREAM_NULL_VALUES', 'May not write null values to stream'),
  prematureClose: () => error(PREMATURE_CLOSE, 'Premature close'),
};
