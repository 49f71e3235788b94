// node:async_hooks, on the engine's asynchronous context.
'use strict';

const context = require('binding/context');
const errors = require('binding/errors');

const { requireFunction, requireObject, requireString } = errors;

/** Stands for no entry, since undefined is a store like any other. */
const ABSENT = Symbol('absent');

class AsyncLocalStorage {
  #defaultValue;
  #name;

  constructor(options = {}) {
    requireObject('options', options);
    this.#defaultValue = options.defaultValue;
    this.#name = options.name === undefined ? '' : `${options.name}`;
  }

  static bind(fn) {
    return AsyncResource.bind(requireFunction('fn', fn));
  }

  static snapshot() {
    return AsyncLocalStorage.bind((callback, ...args) => callback(...args));
  }

  get name() {
    return this.#name;
  }

  disable() {
    context.remove(this);
  }

  enterWith(store) {
    context.set(this, store);
  }

  run(store, callback, ...args) {
    const outer = context.get(this, ABSENT);
    context.set(this, store);
    try {
      return Reflect.apply(callback, null, args);
    } finally {
      restore(this, outer);
    }
  }

  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }

  getStore() {
    return context.get(this, this.#defaultValue);
  }

  withScope(store) {
    return new RunScope(this, store);
  }
}

function restore(storage, store) {
  if (store === ABSENT) context.remove(storage);
  else context.set(storage, store);
}

class RunScope {
  #storage;
  #outer;

  constructor(storage, store) {
    this.#storage = storage;
    this.#outer = context.get(storage, ABSENT);
    context.set(storage, store);
  }

  dispose() {
    if (this.#storage) restore(this.#storage, this.#outer);
    this.#storage = undefined;
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}

// A callback gets its id only if something asks for it. It then leaves the id in the context,
// where the callbacks that it registers find their trigger.
const TRIGGER = Symbol('trigger');
const MAIN_ID = 1;
let lastId = MAIN_ID;
let execution = { id: MAIN_ID, trigger: 0, resource: {}, callback: 0 };

/** The resource whose runInAsyncScope is innermost on the stack. */
let scope;

function currentExecution() {
  const callback = context.callbackCount();
  if (execution.callback !== callback) {
    execution = { id: ++lastId, trigger: context.get(TRIGGER, MAIN_ID), resource: {}, callback };
    context.set(TRIGGER, execution.id);
  }
  return execution;
}

const executionAsyncId = () => (scope ? scope.asyncId() : currentExecution().id);
const triggerAsyncId = () => (scope ? scope.triggerAsyncId() : currentExecution().trigger);
const executionAsyncResource = () => scope ?? currentExecution().resource;

// Symbols rather than private names, because programs copy resources and wrap them in proxies.
const ID = Symbol('asyncId');
const TRIGGER_ID = Symbol('triggerAsyncId');
const CONTEXT = Symbol('context');

class AsyncResource {
  constructor(type, options = {}) {
    requireString('type', type);
    const given = typeof options === 'number' ? options : options.triggerAsyncId;
    const trigger = given === undefined ? executionAsyncId() : given;
    if (!Number.isSafeInteger(trigger) || trigger < -1) {
      throw errors.rangeError('ERR_INVALID_ASYNC_ID', `Invalid triggerAsyncId value: ${trigger}`);
    }
    this[ID] = ++lastId;
    this[TRIGGER_ID] = trigger;
    const outer = context.capture();
    context.set(TRIGGER, this[ID]);
    this[CONTEXT] = context.exchange(outer);
  }

  static bind(fn, type, thisArg) {
    return new AsyncResource(type || fn?.name || 'bound-anonymous-fn').bind(fn, thisArg);
  }

  runInAsyncScope(fn, thisArg, ...args) {
    const outerScope = scope;
    const outerContext = context.exchange(this[CONTEXT]);
    scope = this;
    try {
      return Reflect.apply(fn, thisArg, args);
    } finally {
      scope = outerScope;
      context.exchange(outerContext);
    }
  }

  /** Only hooks could hear of it. */
  emitDestroy() {
    return this;
  }

  asyncId() {
    return this[ID];
  }

  triggerAsyncId() {
    return this[TRIGGER_ID];
  }

  bind(fn, thisArg) {
    requireFunction('fn', fn);
    const resource = this;
    const bound = function (...args) {
      return resource.runInAsyncScope(fn, thisArg === undefined ? this : thisArg, ...args);
    };
    return Object.defineProperty(bound, 'length', { value: fn.length });
  }
}

/** Promises, timers and files report no events, and a hook that heard only some would mislead. */
class AsyncHook {
  #listens = false;

  constructor(callbacks) {
    for (const name of ['init', 'before', 'after', 'destroy', 'promiseResolve']) {
      if (callbacks[name] === undefined) continue;
      if (typeof callbacks[name] !== 'function') {
        throw errors.typeError('ERR_ASYNC_CALLBACK', `hook.${name} must be a function`);
      }
      this.#listens = true;
    }
  }

  enable() {
    if (this.#listens) throw errors.unsupported('async_hooks.createHook: use AsyncLocalStorage');
    return this;
  }

  disable() {
    return this;
  }
}

module.exports = {
  AsyncLocalStorage,
  createHook: (callbacks) => new AsyncHook(callbacks),
  executionAsyncId,
  triggerAsyncId,
  executionAsyncResource,
  asyncWrapProviders: Object.freeze({ __proto__: null, NONE: 0 }),
  AsyncResource,
};
