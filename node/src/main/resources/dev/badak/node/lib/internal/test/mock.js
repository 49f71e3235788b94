// Mocks of functions, methods, accessors and properties.
'use strict';

const errors = require('binding/errors');

const { invalidValue, requireBoolean, requireFunction, requireInteger, requireObject } = errors;

/** The `mock` property of a mock function. */
class MockFunctionContext {
  #calls = [];
  #once = new Map();
  #implementation;
  #original;
  #remaining;
  #putBack;

  /** `putBack` returns the original to the property that it was taken from, if there is one. */
  static wrap(original, implementation, times, putBack) {
    const context = new MockFunctionContext();
    context.#original = original;
    context.#implementation = implementation;
    context.#remaining = times;
    context.#putBack = putBack;
    return new Proxy(original, {
      apply: (_, self, args) =>
        context.#record(args, undefined, self, (fn) => Reflect.apply(fn, self, args)),
      construct: (target, args, newTarget) =>
        context.#record(args, target, undefined, (fn) => Reflect.construct(fn, args, newTarget)),
      get: (target, key, receiver) =>
        key === 'mock' ? context : Reflect.get(target, key, receiver),
    });
  }

  #record(args, target, self, invoke) {
    const index = this.#calls.length;
    const fn = this.#once.get(index) ?? this.#implementation;
    this.#once.delete(index);
    if (--this.#remaining === 0) this.restore();
    let result;
    let error;
    try {
      result = invoke(fn);
      return result;
    } catch (thrown) {
      error = thrown;
      throw thrown;
    } finally {
      const stack = new Error();
      const receiver = target ? result : self;
      this.#calls.push({
        __proto__: null,
        arguments: args,
        error,
        result,
        stack,
        target,
        this: receiver,
      });
    }
  }

  get calls() {
    return this.#calls.slice();
  }

  callCount() {
    return this.#calls.length;
  }

  mockImplementation(implementation) {
    this.#implementation = requireFunction('implementation', implementation);
  }

  mockImplementationOnce(implementation, onCall) {
    requireFunction('implementation', implementation);
    const next = this.#calls.length;
    this.#once.set(requireInteger('onCall', onCall ?? next, next), implementation);
  }

  restore() {
    if (this.#putBack) this.#putBack();
    else this.#implementation = this.#original;
  }

  resetCalls() {
    this.#calls = [];
  }
}

/** The `mock` property of what mock.property() returns. */
class MockPropertyContext {
  #accesses = [];
  #once = new Map();
  #value;
  #key;
  #isWritable;
  #putBack;

  constructor(object, key, value, descriptor) {
    this.#key = key;
    this.#value = value;
    this.#isWritable = descriptor.writable ?? Boolean(descriptor.set);
    this.#putBack = replace(object, key, {
      configurable: true,
      enumerable: descriptor.enumerable,
      get: () => this.#access('get', this.#value),
      set: (assigned) => this.mockImplementation(assigned),
    });
  }

  #access(type, usual) {
    const index = this.#accesses.length;
    const value = this.#once.has(index) ? this.#once.get(index) : usual;
    this.#once.delete(index);
    this.#accesses.push({ __proto__: null, type, value, stack: new Error() });
    return value;
  }

  get accesses() {
    return this.#accesses.slice();
  }

  accessCount() {
    return this.#accesses.length;
  }

  mockImplementation(value) {
    if (!this.#isWritable) throw invalidValue('propertyName', this.#key, 'cannot be set');
    this.#value = this.#access('set', value);
  }

  mockImplementationOnce(value, onAccess) {
    const next = this.#accesses.length;
    this.#once.set(requireInteger('onAccess', onAccess ?? next, next), value);
  }

  resetAccesses() {
    this.#accesses = [];
  }

  restore() {
    this.#putBack();
  }
}

/** Redefines a property, and returns the function that undoes that. */
function replace(object, key, descriptor) {
  const own = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, own ? descriptor : { ...descriptor, configurable: true });
  return () => (own ? Object.defineProperty(object, key, own) : delete object[key]);
}

function findDescriptor(object, key) {
  for (let holder = object; holder; holder = Object.getPrototypeOf(holder)) {
    const descriptor = Object.getOwnPropertyDescriptor(holder, key);
    if (descriptor) return descriptor;
  }
  return undefined;
}

function requireProperty(objectName, object, keyName, key) {
  if (Object(object) !== object) throw errors.invalidType(objectName, 'of type object', object);
  if (typeof key !== 'string' && typeof key !== 'symbol') {
    throw errors.invalidType(keyName, 'one of type string or symbol', key);
  }
}

function timesOf(options) {
  const { times = Infinity } = requireObject('options', options);
  return times === Infinity ? times : requireInteger('options.times', times, 1);
}

const isOptions = (value) => value !== null && typeof value === 'object';

class MockTracker {
  #mocks = [];
  #timers;

  get timers() {
    return (this.#timers ??= new (require('internal/test/mock-timers').MockTimers)());
  }

  fn(original = function () {}, implementation = original, options = {}) {
    if (isOptions(original)) return this.fn(undefined, undefined, original);
    if (isOptions(implementation)) return this.fn(original, undefined, implementation);
    requireFunction('original', original);
    requireFunction('implementation', implementation);
    const mock = MockFunctionContext.wrap(original, implementation, timesOf(options));
    this.#mocks.push(mock.mock);
    return mock;
  }

  method(object, key, implementation, options = {}) {
    if (isOptions(implementation)) return this.method(object, key, undefined, implementation);
    requireProperty('objectOrFunction', object, 'methodName', key);
    if (implementation !== undefined) requireFunction('implementation', implementation);
    const times = timesOf(options);
    const { getter = false, setter = false } = options;
    requireBoolean('options.getter', getter);
    if (requireBoolean('options.setter', setter) && getter) {
      throw invalidValue('options.setter', setter, "cannot be used with 'options.getter'");
    }
    const descriptor = findDescriptor(object, key);
    const slot = (getter && 'get') || (setter && 'set') || 'value';
    const original = descriptor?.[slot];
    if (typeof original !== 'function')
      throw invalidValue('methodName', original, 'must be a method');
    const mock = MockFunctionContext.wrap(original, implementation ?? original, times, () =>
      putBack(),
    );
    const putBack = replace(object, key, { ...descriptor, [slot]: mock });
    this.#mocks.push(mock.mock);
    return mock;
  }

  getter(object, key, implementation, options) {
    return this.#accessor('getter', object, key, implementation, options);
  }

  setter(object, key, implementation, options) {
    return this.#accessor('setter', object, key, implementation, options);
  }

  #accessor(kind, object, key, implementation, options = {}) {
    if (isOptions(implementation))
      return this.#accessor(kind, object, key, undefined, implementation);
    if (requireObject('options', options)[kind] === false) {
      throw invalidValue(`options.${kind}`, false, 'cannot be false');
    }
    return this.method(object, key, implementation, { [kind]: true, ...options });
  }

  property(object, key, ...given) {
    requireProperty('object', object, 'propertyName', key);
    const descriptor = findDescriptor(object, key);
    if (!descriptor) throw invalidValue('propertyName', key, 'is not a property of the object');
    const value = given.length > 0 ? given[0] : object[key];
    const context = new MockPropertyContext(object, key, value, descriptor);
    this.#mocks.push(context);
    return new Proxy(object, {
      get: (target, name, receiver) =>
        name === 'mock' ? context : Reflect.get(target, name, receiver),
    });
  }

  reset() {
    this.restoreAll();
    this.#timers?.reset();
    this.#mocks = [];
  }

  /** The newest first, so that a method which was mocked twice gets its original back. */
  restoreAll() {
    for (const mock of this.#mocks.toReversed()) mock.restore();
  }
}

module.exports = { MockTracker, replace };
