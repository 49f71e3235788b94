// The checks and conversions that crypto's functions share.
'use strict';

const errors = require('binding/errors');
const { Buffer } = require('buffer');

const BINARY = 'an instance of ArrayBuffer, Buffer, TypedArray, or DataView';
const MAX_INT32 = 2 ** 31 - 1;
const MAX_UINT32 = 2 ** 32 - 1;

const isBinary = (value) =>
  ArrayBuffer.isView(value) || require('util/types').isAnyArrayBuffer(value);

const isText = (encoding) => Boolean(encoding) && encoding !== 'buffer';

/** Encodes a string, and leaves anything else for the binding to check. */
const decode = (value, encoding) =>
  typeof value === 'string' && isText(encoding) ? Buffer.from(value, encoding) : value;

/** A buffer or a view, not copied, or a string's bytes. */
function requireBytes(name, value, encoding) {
  if (typeof value === 'string') return Buffer.from(value, isText(encoding) ? encoding : 'utf8');
  if (isBinary(value)) return value;
  throw errors.invalidType(name, `of type string or ${BINARY}`, value);
}

function requireBinary(name, value) {
  if (isBinary(value)) return value;
  throw errors.invalidType(name, BINARY, value);
}

const encode = (bytes, encoding) => (isText(encoding) ? bytes.toString(encoding) : bytes);

/** Checks a value unless it is undefined. */
const optional = (check, name, value, ...rest) =>
  value === undefined ? undefined : check(name, value, ...rest);

const optionalCallback = (callback) => optional(errors.requireFunction, 'callback', callback);

/** Stands for a callback that was left out, so that faults in other arguments are found first. */
const orIgnore = (callback) => (typeof callback === 'function' ? callback : () => {});

function requireOneOf(name, value, choices) {
  if (choices.includes(value)) return value;
  const list = choices.map((choice) => (typeof choice === 'string' ? `'${choice}'` : `${choice}`));
  throw errors.invalidValue(name, value, `must be one of: ${list.join(', ')}`);
}

function incompatibleOptions(first, second) {
  const message = `Option "${first}" cannot be used in combination with option "${second}"`;
  return errors.typeError('ERR_INCOMPATIBLE_OPTION_PAIR', message);
}

/**
 * Runs a job of the binding, which takes a callback or none, and converts its result. Returns that,
 * or else gives it to the callback.
 */
function runJob(callback, job, convert) {
  if (callback === undefined) return convert(job(undefined));
  job((failure, result) => {
    if (failure) return callback(failure);
    let value;
    try {
      value = convert(result);
    } catch (error) {
      return callback(error);
    }
    return callback(null, value);
  });
  return undefined;
}

module.exports = {
  BINARY, MAX_INT32, MAX_UINT32, decode, encode, incompatibleOptions, isBinary, isText, optional,
  optionalCallback, orIgnore, requireBinary, requireBytes, requireOneOf, runJob,
};
