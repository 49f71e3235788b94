// What readable and writable web streams share: promises, the program's callbacks, and queues
// that measure their contents.
'use strict';

const { invalidType, invalidValue, rangeError, requireFunction } = require('binding/errors');
const Queue = require('internal/queue');
const { toDictionary } = require('internal/web/interface');

function ignore() {}

/** A promise that tells of a state, and so is no unhandled rejection if nobody watches it. */
class Notice {
  constructor() {
    this.renew();
  }

  renew() {
    this.parts = Promise.withResolvers();
    this.promise = this.parts.promise;
    this.isPending = true;
  }

  resolve() {
    this.isPending = false;
    this.parts.resolve();
  }

  /** Replaces a promise that has already settled. */
  reject(reason) {
    if (!this.isPending) this.renew();
    this.isPending = false;
    this.promise.catch(ignore);
    this.parts.reject(reason);
  }
}

/** The promise from `step`, or a rejected one if it throws. */
function attempt(step) {
  try {
    return Promise.resolve(step());
  } catch (failure) {
    return Promise.reject(failure);
  }
}

/** A method of an underlying source, sink or transformer, bound to it; undefined if absent. */
function methodOf(owner, ownerName, name) {
  const method = owner[name];
  if (method === undefined) return undefined;
  requireFunction(`${ownerName}.${name}`, method);
  return (...values) => Reflect.apply(method, owner, values);
}

function requireUnderlying(name, value) {
  if (Object(value) !== value) throw invalidType(name, 'of type object', value);
  return value;
}

function badRange(name, value) {
  const { code, message } = invalidValue(name, value);
  return rangeError(code, message);
}

/** `size` stays undefined where each chunk counts as one. */
function toStrategy(given, defaultLimit) {
  const { highWaterMark = defaultLimit, size } = toDictionary('strategy', given);
  if (size !== undefined) requireFunction('strategy.size', size);
  const limit = +highWaterMark;
  if (!(limit >= 0)) throw badRange('strategy.highWaterMark', highWaterMark);
  return { limit, size };
}

class SizedQueue {
  constructor() {
    this.clear();
  }

  get isEmpty() {
    return this.entries.length === 0;
  }

  clear() {
    this.entries = new Queue();
    this.total = 0;
  }

  push(chunk, givenSize) {
    const size = +givenSize;
    if (!(size >= 0 && size < Infinity)) throw badRange('size', givenSize);
    this.entries.push({ chunk, size });
    this.total += size;
  }

  first() {
    return this.entries.first().chunk;
  }

  shift() {
    const { chunk, size } = this.entries.shift();
    // Rounding can leave a sum of fractions just below zero.
    this.total = Math.max(this.total - size, 0);
    return chunk;
  }
}

/** Gives a class the getters and the method by which `stream.finished` and its kin see it. */
function defineNodeView(Class, states, answers) {
  const { webKeys } = require('internal/stream/status');
  const getters = {
    closed: core => core.closed,
    errored: core => core.state === 'errored',
    error: core => reason => core.failIfOpen(reason),
    ...answers,
  };
  for (const [name, answer] of Object.entries(getters)) {
    Object.defineProperty(Class.prototype, webKeys[name], {
      configurable: true,
      get() {
        return answer(states.of(this));
      },
    });
  }
}

module.exports = {
  Notice, SizedQueue, attempt, badRange, defineNodeView, ignore, methodOf, requireUnderlying,
  toStrategy,
};
