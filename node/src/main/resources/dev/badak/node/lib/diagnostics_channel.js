// node:diagnostics_channel: named channels, and groups of them that trace an operation.
'use strict';

const errors = require('binding/errors');

const { invalidType, requireFunction } = errors;

/** Every channel by name, weakly: one that has neither users nor listeners can be made again. */
const channels = new Map();
const collected = new FinalizationRegistry((name) => {
  if (!channels.get(name)?.deref()) channels.delete(name);
});

/** Holds the channels that have listeners. */
const active = new Set();

/** A listener's error is uncaught, but must not disturb the code that published. */
function throwLater(error) {
  require('process').nextTick(() => {
    throw error;
  });
}

class Channel {
  // Replaced rather than changed, so that a subscriber may unsubscribe while it is being called.
  #subscribers = [];
  #stores = new Map();

  constructor(name) {
    this.name = name;
    channels.set(name, new WeakRef(this));
    collected.register(this, name);
  }

  get hasSubscribers() {
    return this.#subscribers.length > 0 || this.#stores.size > 0;
  }

  #changed() {
    if (this.hasSubscribers) active.add(this);
    else active.delete(this);
    const method = /^console\.(log|info|debug|warn|error)$/.exec(String(this.name))?.[1];
    if (method) require('binding/console').announceTo(method, this);
  }

  subscribe(subscriber) {
    this.#subscribers = [...this.#subscribers, requireFunction('subscription', subscriber)];
    this.#changed();
  }

  unsubscribe(subscriber) {
    const index = this.#subscribers.indexOf(subscriber);
    if (index < 0) return false;
    this.#subscribers = this.#subscribers.toSpliced(index, 1);
    this.#changed();
    return true;
  }

  bindStore(store, transform = (message) => message) {
    this.#stores.set(store, transform);
    this.#changed();
  }

  unbindStore(store) {
    const wasBound = this.#stores.delete(store);
    this.#changed();
    return wasBound;
  }

  publish(message) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        throwLater(error);
      }
    }
  }

  withStoreScope(message) {
    const scopes = new DisposableStack();
    for (const [store, transform] of this.#stores) {
      try {
        scopes.use(store.withScope(transform(message)));
      } catch (error) {
        throwLater(error);
      }
    }
    this.publish(message);
    return scopes;
  }

  runStores(message, fn, thisArg, ...args) {
    return within(this.withStoreScope(message), fn, thisArg, args);
  }
}

function within(scope, fn, thisArg, args) {
  try {
    return Reflect.apply(fn, thisArg, args);
  } finally {
    scope[Symbol.dispose]();
  }
}

function channel(name) {
  if (typeof name !== 'string' && typeof name !== 'symbol') {
    throw invalidType('channel', 'one of type string or symbol', name);
  }
  return channels.get(name)?.deref() ?? new Channel(name);
}

/** Gives a group its channels, from their common name or from an object that has them. */
function defineMembers(group, events, source) {
  if (typeof source !== 'string' && (typeof source !== 'object' || source === null)) {
    const expected = 'of type string or an instance of TracingChannel or Object';
    throw invalidType('nameOrChannels', expected, source);
  }
  for (const event of events) {
    const value =
      typeof source === 'string' ? channel(`tracing:${source}:${event}`) : source[event];
    if (!(value instanceof Channel)) {
      throw invalidType(`nameOrChannels.${event}`, 'an instance of Channel', value);
    }
    Object.defineProperty(group, event, { value });
  }
}

/** Publishes at the start, with its stores, and at the end when the result is disposed of. */
function openSpan(start, end, context) {
  const scope = start.withStoreScope(context);
  scope.defer(() => end.publish(context));
  return scope;
}

class ChannelGroup {
  #events;

  constructor(events, source) {
    this.#events = events;
    defineMembers(this, events, source);
  }

  get hasSubscribers() {
    return this.#events.some((event) => this[event].hasSubscribers);
  }

  subscribe(handlers) {
    for (const event of this.#events) if (handlers[event]) this[event].subscribe(handlers[event]);
  }

  unsubscribe(handlers) {
    const given = this.#events.filter((event) => handlers[event]);
    return given.map((event) => this[event].unsubscribe(handlers[event])).every(Boolean);
  }
}

class BoundedChannel extends ChannelGroup {
  constructor(source) {
    super(['start', 'end'], source);
  }

  withScope(context = { __proto__: null }) {
    return openSpan(this.start, this.end, context);
  }

  run(context, fn, thisArg, ...args) {
    return within(this.withScope(context ?? {}), fn, thisArg, args);
  }
}

class TracingChannel extends ChannelGroup {
  constructor(source) {
    super(['start', 'end', 'asyncStart', 'asyncEnd', 'error'], source);
  }

  #failed(context, error) {
    context.error = error;
    this.error.publish(context);
  }

  #trace(context, action) {
    const span = openSpan(this.start, this.end, context);
    try {
      return action();
    } catch (error) {
      this.#failed(context, error);
      throw error;
    } finally {
      span.dispose();
    }
  }

  #continuation(context) {
    return openSpan(this.asyncStart, this.asyncEnd, context);
  }

  traceSync(fn, context = { __proto__: null }, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    return this.#trace(context, () => (context.result = Reflect.apply(fn, thisArg, args)));
  }

  tracePromise(fn, context = { __proto__: null }, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    const fulfilled = (result) => {
      context.result = result;
      this.#continuation(context).dispose();
      return result;
    };
    const rejected = (error) => {
      this.#failed(context, error);
      this.#continuation(context).dispose();
      throw error;
    };
    return this.#trace(context, () => {
      const result = Reflect.apply(fn, thisArg, args);
      if (typeof result?.then === 'function') return result.then(fulfilled, rejected);
      context.result = result;
      return result;
    });
  }

  traceCallback(fn, position = -1, context = { __proto__: null }, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    const callback = requireFunction('callback', args.at(position));
    const group = this;
    function traced(...results) {
      if (results[0]) group.#failed(context, results[0]);
      else context.result = results[1];
      return within(group.#continuation(context), callback, this, results);
    }
    return this.#trace(context, () => Reflect.apply(fn, thisArg, args.with(position, traced)));
  }
}

module.exports = {
  channel,
  hasSubscribers: (name) => channels.get(name)?.deref()?.hasSubscribers ?? false,
  subscribe: (name, subscriber) => channel(name).subscribe(subscriber),
  tracingChannel: (source) => new TracingChannel(source),
  unsubscribe: (name, subscriber) => channel(name).unsubscribe(subscriber),
  boundedChannel: (source) => new BoundedChannel(source),
  Channel,
  BoundedChannel,
};
