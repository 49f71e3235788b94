// The functions of `util` that make one function out of another.
'use strict';

const errors = require('binding/errors');

const { defineProperties, defineProperty, getOwnPropertyDescriptors } = Object;
const { getPrototypeOf, setPrototypeOf } = Object;
const { apply, construct } = Reflect;

const custom = Symbol.for('nodejs.util.promisify.custom');

function markAsPromising(fn) {
  return defineProperty(fn, custom, { value: fn, configurable: true });
}

function promisify(original) {
  errors.requireFunction('original', original);
  if (original[custom]) {
    return markAsPromising(errors.requireFunction('util.promisify.custom', original[custom]));
  }
  function fn(...values) {
    return new Promise((resolve, reject) => {
      values.push((error, result) => (error ? reject(error) : resolve(result)));
      if (apply(original, this, values) instanceof Promise) {
        process.emitWarning(
          'Calling promisify on a function that returns a Promise is likely a mistake.',
          'DeprecationWarning', 'DEP0174');
      }
    });
  }
  setPrototypeOf(fn, getPrototypeOf(original));
  return defineProperties(markAsPromising(fn), getOwnPropertyDescriptors(original));
}
promisify.custom = custom;

/** A callback would take a falsy reason for success. */
function passRejection(callback, reason) {
  if (reason) return callback(reason);
  const error = errors.error('ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value');
  error.reason = reason;
  return callback(error);
}

function callbackify(original) {
  errors.requireFunction('original', original);
  function callbackified(...values) {
    const callback = errors.requireFunction('last argument', values.pop()).bind(this);
    apply(original, this, values).then(
      (result) => process.nextTick(callback, null, result),
      (reason) => process.nextTick(passRejection, callback, reason));
  }
  const properties = getOwnPropertyDescriptors(original);
  if (typeof properties.length?.value === 'number') properties.length.value++;
  if (typeof properties.name?.value === 'string') properties.name.value += 'Callbackified';
  return defineProperties(callbackified, properties);
}

const codesWarnedOf = new Set();

function deprecate(fn, message, code, { modifyPrototype = true } = {}) {
  if (code !== undefined) errors.requireString('code', code);
  let hasWarned = false;
  function deprecated(...values) {
    if (!hasWarned && !process.noDeprecation) {
      hasWarned = true;
      if (!codesWarnedOf.has(code)) {
        if (code !== undefined) codesWarnedOf.add(code);
        process.emitWarning(message, 'DeprecationWarning', code, deprecated);
      }
    }
    return new.target ? construct(fn, values, new.target) : apply(fn, this, values);
  }
  if (modifyPrototype) {
    setPrototypeOf(deprecated, fn);
    if (fn.prototype) deprecated.prototype = fn.prototype;
    defineProperty(deprecated, 'length', { value: fn.length });
  }
  return deprecated;
}

module.exports = { callbackify, deprecate, promisify };
