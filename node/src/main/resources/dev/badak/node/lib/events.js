// EventEmitter. Nearly every program loads this file, so whatever is not needed to add, remove
// and call listeners is under internal/events.
//
// `_events` maps a name to one listener or to an array of several; packages read it. An array only
// ever grows at its end, and any other change replaces it, so `emit` needs no copy.
'use strict';

const { outOfRange, requireBoolean, requireFunction, requireNumber } = require('binding/errors');

const { apply } = Reflect;
const { call } = Function.prototype;
const errorMonitor = Symbol('events.errorMonitor');
const capturesRejections = Symbol('kCapture');
/** True if `_events` came with a slot per usual event, which removal clears to keep its shape. */
const hasSlots = Symbol('shapeMode');

let defaultMaxListeners = 10;

function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}

function requireLimit(name, limit) {
  if (!(requireNumber(name, limit) >= 0)) throw outOfRange(name, '>= 0', limit);
  return limit;
}

function limitOf(emitter) {
  return emitter._maxListeners === undefined ? defaultMaxListeners : emitter._maxListeners;
}

function unwrapped(listener) {
  return listener.listener ?? listener;
}

function clearListeners(emitter) {
  emitter._events = { __proto__: null };
  emitter._eventsCount = 0;
  emitter[hasSlots] = false;
}

function forgetEvent(emitter, name) {
  emitter._eventsCount--;
  if (emitter[hasSlots]) emitter._events[name] = undefined;
  else if (emitter._eventsCount === 0) emitter._events = { __proto__: null };
  else delete emitter._events[name];
}

function insertListener(emitter, name, listener, goesFirst) {
  if (typeof listener !== 'function') requireFunction('listener', listener);
  if (emitter._events === undefined) clearListeners(emitter);
  else if (emitter._events.newListener !== undefined) {
    emitter.emit('newListener', name, unwrapped(listener));
  }
  const table = emitter._events;
  const present = table[name];
  if (present === undefined) {
    table[name] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  let list = typeof present === 'function' ? [present] : present;
  if (goesFirst) list = [listener, ...list];
  else list.push(listener);
  table[name] = list;
  const limit = limitOf(emitter);
  if (present.warned) {
    list.warned = true;
  } else if (limit > 0 && list.length > limit) {
    list.warned = true;
    require('internal/events/reports').warnOfEmitterLeak(emitter, name, list.length, limit);
  }
  return emitter;
}

function firingOnce(emitter, name, listener) {
  requireFunction('listener', listener);
  let hasFired = false;
  const onceWrapper = (...values) => {
    if (hasFired) return undefined;
    hasFired = true;
    emitter.removeListener(name, onceWrapper);
    return apply(listener, emitter, values);
  };
  onceWrapper.listener = listener;
  return onceWrapper;
}

function listenersOf(emitter, name) {
  const present = emitter._events?.[name];
  if (present === undefined) return [];
  return typeof present === 'function' ? [present] : [...present];
}

/** The compiler turns `call` into a plain call, which it cannot do for `apply`. */
function invoke(listener, emitter, values) {
  if (listener.call !== call || values.length > 2) return apply(listener, emitter, values);
  if (values.length === 0) return listener.call(emitter);
  if (values.length === 1) return listener.call(emitter, values[0]);
  return listener.call(emitter, values[0], values[1]);
}

function callListener(emitter, listener, name, values) {
  const result = invoke(listener, emitter, values);
  if (result !== undefined && result !== null && emitter[capturesRejections]) {
    require('internal/events/reports').routeRejection(
        emitter, capturesRejections, result, name, values);
  }
}

const proto = Object.assign(EventEmitter.prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  setMaxListeners(limit) {
    this._maxListeners = requireLimit('setMaxListeners', limit);
    return this;
  },

  getMaxListeners() {
    return limitOf(this);
  },

  emit(name, ...values) {
    const table = this._events;
    if (name === 'error') {
      if (table?.[errorMonitor] !== undefined) this.emit(errorMonitor, ...values);
      if (table?.error === undefined) throw require('internal/events/reports').unhandled(values[0]);
    }
    const present = table === undefined ? undefined : table[name];
    if (present === undefined) return false;
    if (typeof present === 'function') {
      callListener(this, present, name, values);
    } else {
      for (let i = 0, count = present.length; i < count; i++) {
        callListener(this, present[i], name, values);
      }
    }
    return true;
  },

  addListener(name, listener) {
    return insertListener(this, name, listener, false);
  },

  prependListener(name, listener) {
    return insertListener(this, name, listener, true);
  },

  once(name, listener) {
    this.on(name, firingOnce(this, name, listener));
    return this;
  },

  prependOnceListener(name, listener) {
    this.prependListener(name, firingOnce(this, name, listener));
    return this;
  },

  removeListener(name, listener) {
    if (typeof listener !== 'function') requireFunction('listener', listener);
    const table = this._events;
    const present = table?.[name];
    if (present === undefined) return this;
    let removed = present;
    if (typeof present === 'function') {
      if (present !== listener && present.listener !== listener) return this;
      forgetEvent(this, name);
    } else {
      let at = present.length - 1;
      while (at >= 0 && present[at] !== listener && present[at].listener !== listener) at--;
      if (at < 0) return this;
      removed = present[at];
      if (present.length === 2) {
        table[name] = present[1 - at];
      } else {
        table[name] = present.toSpliced(at, 1);
        if (present.warned) table[name].warned = true;
      }
    }
    if (table.removeListener !== undefined) this.emit('removeListener', name, unwrapped(removed));
    return this;
  },

  removeAllListeners(name) {
    const table = this._events;
    if (table === undefined) return this;
    const isObserved = table.removeListener !== undefined;
    if (arguments.length === 0) {
      if (isObserved) {
        const others = Reflect.ownKeys(table).filter(other => other !== 'removeListener');
        for (const other of [...others, 'removeListener']) this.removeAllListeners(other);
      }
      clearListeners(this);
    } else if (isObserved) {
      for (const listener of listenersOf(this, name).reverse()) this.removeListener(name, listener);
    } else if (table[name] !== undefined) {
      forgetEvent(this, name);
    }
    return this;
  },

  listeners(name) {
    return listenersOf(this, name).map(unwrapped);
  },

  rawListeners(name) {
    return listenersOf(this, name);
  },

  listenerCount(name, listener) {
    const present = this._events?.[name];
    if (present === undefined) return 0;
    if (listener === undefined || listener === null) {
      return typeof present === 'function' ? 1 : present.length;
    }
    return listenersOf(this, name).filter(f => f === listener || f.listener === listener).length;
  },

  eventNames() {
    const table = this._events;
    return this._eventsCount > 0 ? Reflect.ownKeys(table).filter(n => table[n] !== undefined) : [];
  },
});
proto.on = proto.addListener;
proto.off = proto.removeListener;
Object.defineProperty(proto, capturesRejections, { value: false, writable: true });

Object.assign(EventEmitter, {
  addAbortListener: (signal, listener) =>
    require('internal/abort').addAbortListener(signal, listener),
  once: (emitter, name, options) => require('internal/events/waiting').once(emitter, name, options),
  on: (emitter, name, options) => require('internal/events/waiting').on(emitter, name, options),
  getEventListeners: (source, name) => require('internal/events/sources').listeners(source, name),
  getMaxListeners: source => require('internal/events/sources').limit(source),
  listenerCount: (source, name) => require('internal/events/sources').count(source, name),
  EventEmitter,
  usingDomains: false,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
  errorMonitor,

  setMaxListeners(limit = defaultMaxListeners, ...sources) {
    requireLimit('setMaxListeners', limit);
    if (sources.length === 0) defaultMaxListeners = limit;
    for (const source of sources) require('internal/events/sources').setLimit(source, limit);
  },

  init(options) {
    if (this._events === undefined || this._events === Object.getPrototypeOf(this)._events) {
      this._events = { __proto__: null };
      this._eventsCount = 0;
      this._maxListeners ||= undefined;
      this[hasSlots] = false;
    } else {
      this._maxListeners ||= undefined;
      this[hasSlots] = true;
    }
    this[capturesRejections] = options?.captureRejections
      ? requireBoolean('options.captureRejections', options.captureRejections)
      : proto[capturesRejections];
  },
});

Object.defineProperties(EventEmitter, {
  captureRejections: {
    enumerable: true,
    get: () => proto[capturesRejections],
    set(value) {
      proto[capturesRejections] = requireBoolean('EventEmitter.captureRejections', value);
    },
  },
  EventEmitterAsyncResource: {
    enumerable: true,
    configurable: true,
    get: () => require('internal/events/async-resource'),
  },
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaultMaxListeners,
    set(value) {
      defaultMaxListeners = requireLimit('defaultMaxListeners', value);
    },
  },
});

module.exports = EventEmitter;
