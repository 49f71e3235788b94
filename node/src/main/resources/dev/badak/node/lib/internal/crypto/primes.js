// Making and testing primes.
'use strict';

const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { BINARY, MAX_INT32, isBinary, optional, runJob } = require('internal/crypto/arguments');

const { requireBoolean, requireFunction, requireInteger, requireObject } = errors;

function requireNatural(name, value) {
  if (typeof value !== 'bigint' && !isBinary(value)) {
    throw errors.invalidType(name, `of type bigint or ${BINARY}`, value);
  }
  if (typeof value === 'bigint' && value < 0n) throw errors.outOfRange(name, '>= 0', value);
  return value;
}

function generate(size, options = {}, callback = undefined) {
  const { safe = false, bigint = false, add, rem } = requireObject('options', options);
  const settings = {
    bits: size,
    safe: requireBoolean('options.safe', safe),
    bigint: requireBoolean('options.bigint', bigint),
    add: optional(requireNatural, 'options.add', add),
    rem: optional(requireNatural, 'options.rem', rem),
  };
  const job = (done) => binding.generatePrime(settings, done);
  return runJob(callback, job, (prime) => (bigint ? prime : prime.buffer));
}

function check(candidate, options = {}, callback = undefined) {
  const { checks = 0 } = requireObject('options', options);
  requireInteger('options.checks', checks, 0, MAX_INT32);
  return binding.checkPrime(candidate, checks, callback);
}

const requireSize = (size) => requireInteger('size', size, 1, MAX_INT32);

/** The options and the callback, of which the first may be left out. */
const splitTail = (options, callback) =>
  (typeof options === 'function'
    ? [undefined, options]
    : [options, requireFunction('callback', callback)]);

module.exports = {
  generatePrime: (size, options, callback) =>
    generate(requireSize(size), ...splitTail(options, callback)),
  generatePrimeSync: (size, options) => generate(requireSize(size), options),
  checkPrime: (candidate, options, callback) =>
    check(requireNatural('candidate', candidate), ...splitTail(options, callback)),
  checkPrimeSync: (candidate, options) => check(requireNatural('candidate', candidate), options),
};
