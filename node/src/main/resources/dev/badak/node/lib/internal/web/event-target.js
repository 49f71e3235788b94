// EventTarget, and attributes such as `onabort`.
'use strict';

const { error, invalidType } = require('binding/errors');
const EventEmitter = require('events');
const { onAbort, requireSignal, unstoppable } = require('internal/abort');
const { events, isCanceled } = require('internal/web/event');
const { brand, defineInterface, requireArguments, toDictionary } =
    require('internal/web/interface');

const registries = brand('EventTarget');

function throwLater(failure) {
  process.nextTick(() => {
    throw failure;
  });
}

const capturingKeys = new WeakMap();

/** A callback may listen twice: once with `capture`, and once without. */
function keyOf(callback, capture) {
  if (!capture) return callback;
  if (!capturingKeys.has(callback)) capturingKeys.set(callback, {});
  return capturingKeys.get(callback);
}

/** The listeners of one target. */
class Registry {
  constructor(target) {
    this.target = target;
    // For each type, a map from `keyOf` to the listener. One signal may have thousands.
    this.lists = new Map();
    this.limit = EventEmitter.defaultMaxListeners;
    this.hasWarned = false;
    /** If set, called with the type whenever a listener comes or goes. */
    this.onChange = null;
    this.handlers = null;
  }

  listenersOf(type) {
    return [...this.lists.get(type)?.values() ?? []];
  }

  countOf(type) {
    return this.lists.get(type)?.size ?? 0;
  }

  find(type, callback, capture) {
    return this.lists.get(type)?.get(keyOf(callback, capture));
  }

  add(listener) {
    const { type } = listener;
    const list = this.lists.get(type) ?? new Map();
    list.set(keyOf(listener.callback, listener.capture), listener);
    this.lists.set(type, list);
    if (this.limit > 0 && list.size > this.limit && !this.hasWarned) {
      this.hasWarned = true;
      require('internal/events/reports').warnOfTargetLeak(
          this.target, type, list.size, this.limit);
    }
    this.onChange?.(type);
  }

  remove(listener) {
    const { type, callback, capture } = listener;
    if (listener.isRemoved) return;
    listener.isRemoved = true;
    const list = this.lists.get(type);
    list.delete(keyOf(callback, capture));
    if (list.size === 0) this.lists.delete(type);
    listener.stopWatchingSignal?.();
    this.onChange?.(type);
  }

  dispatch(event) {
    const state = events.ofArgument('event', event);
    if (state.isDispatching) {
      throw error('ERR_EVENT_RECURSION', `The event "${state.type}" is already being dispatched`);
    }
    state.target = this.target;
    state.isDispatching = true;
    // As on Node, and unlike the DOM, a listener that is added meanwhile runs too, unless the
    // last listener added it.
    const listeners = this.lists.get(state.type)?.values();
    for (let upcoming = listeners?.next().value; upcoming !== undefined;) {
      const listener = upcoming;
      upcoming = listeners.next().value;
      if (listener.isRemoved || (state.skipsOtherListeners && !listener.isUnstoppable)) continue;
      if (listener.once) this.remove(listener);
      state.isInPassiveListener = listener.passive;
      this.call(listener.callback, event);
    }
    state.isDispatching = state.isInPassiveListener = false;
    return !isCanceled(state);
  }

  /** A listener's failure is an uncaught exception, but only after the others have run. */
  call(callback, event) {
    try {
      const result = typeof callback === 'function'
        ? Reflect.apply(callback, this.target, [event])
        : callback.handleEvent?.(event);
      if (typeof result?.then === 'function') result.then(undefined, throwLater);
    } catch (failure) {
      throwLater(failure);
    }
  }
}

function isListener(callback) {
  if (callback === undefined || callback === null) return false;
  if (Object(callback) === callback) return true;
  throw invalidType('listener', 'an instance of EventListener', callback);
}

function toListenerOptions(options) {
  return typeof options === 'boolean' ? { capture: options } : toDictionary('options', options);
}

class EventTarget {
  constructor() {
    registries.attach(this, new Registry(this));
  }

  addEventListener(type, callback, options = undefined) {
    const registry = registries.of(this);
    requireArguments(arguments.length, 'type', 'listener');
    const given = toListenerOptions(options);
    const listener = {
      type: `${type}`,
      callback,
      capture: !!given.capture,
      once: !!given.once,
      passive: !!given.passive,
      isUnstoppable: given[unstoppable] === true,
      isRemoved: false,
      stopWatchingSignal: null,
    };
    const signal = requireSignal('options.signal', given.signal);
    if (!isListener(callback)) {
      const warning = new Error(`addEventListener called with ${callback} which has no effect.`);
      warning.name = 'AddEventListenerArgumentTypeWarning';
      process.emitWarning(Object.assign(warning, { target: this, type }));
    } else if (!signal?.aborted && !registry.find(listener.type, callback, listener.capture)) {
      if (signal) listener.stopWatchingSignal = onAbort(signal, () => registry.remove(listener));
      registry.add(listener);
    }
  }

  removeEventListener(type, callback, options = undefined) {
    const registry = registries.of(this);
    requireArguments(arguments.length, 'type', 'listener');
    if (!isListener(callback)) return;
    const listener = registry.find(`${type}`, callback, options === true || !!options?.capture);
    if (listener !== undefined) registry.remove(listener);
  }

  dispatchEvent(event) {
    const registry = registries.of(this);
    requireArguments(arguments.length, 'event');
    return registry.dispatch(event);
  }
}
defineInterface(EventTarget, () => ({}));

/** Defines `on<type>`: one replaceable listener, which keeps its place among the others. */
function defineHandlerAttribute(prototype, type) {
  const { addEventListener, removeEventListener } = EventTarget.prototype;

  function runHandler(event) {
    const handler = registries.of(this).handlers.get(type);
    return typeof handler === 'function' ? Reflect.apply(handler, this, [event]) : undefined;
  }

  Object.defineProperty(prototype, `on${type}`, {
    enumerable: true,
    configurable: true,
    get() {
      return registries.of(this).handlers?.get(type) ?? null;
    },
    set(value) {
      const handler = Object(value) === value ? value : null;
      (registries.of(this).handlers ??= new Map()).set(type, handler);
      (handler === null ? removeEventListener : addEventListener).call(this, type, runHandler);
    },
  });
}

module.exports = { EventTarget, defineHandlerAttribute, registries };
