// An EventTarget with EventEmitter's methods, whose listeners get an event's value, not the event.
'use strict';

const { requireFunction, requireString } = require('binding/errors');
const { MessageEvent } = require('internal/messaging/event');
const { CustomEvent } = require('internal/web/event');
const { EventTarget, registries } = require('internal/web/event-target');

/** The one event listener that stands for each plain listener. */
const adapters = new WeakMap();

const PLAIN = Symbol('plain listener');

function adapterOf(listener) {
  return adapters.getOrInsertComputed(requireFunction('listener', listener), () =>
    Object.assign(
      function (event) {
        if (event instanceof MessageEvent) return listener.call(this, event.data);
        return listener.call(this, event instanceof CustomEvent ? event.detail : event);
      },
      { listener, [PLAIN]: listener },
    ),
  );
}

/** Spares the making of an event, if the only listener would not see it. Returns whether so. */
function emitToPlainListener(registry, type, value) {
  if (registry.countOf(type) !== 1) return false;
  const only = registry.lists.get(type).values().next().value;
  const plain = only.callback[PLAIN];
  if (plain === undefined) return false;
  if (only.once) registry.remove(only);
  registry.call(plain, value);
  return true;
}

class NodeEventTarget extends EventTarget {
  on(type, listener) {
    this.addEventListener(type, adapterOf(listener));
    return this;
  }

  addListener(type, listener) {
    return this.on(type, listener);
  }

  once(type, listener) {
    this.addEventListener(type, adapterOf(listener), { once: true });
    return this;
  }

  off(type, listener) {
    this.removeEventListener(type, adapterOf(listener));
    this.removeEventListener(type, listener);
    return this;
  }

  removeListener(type, listener) {
    return this.off(type, listener);
  }

  removeAllListeners(type) {
    const registry = registries.of(this);
    for (const name of type === undefined ? this.eventNames() : [`${type}`]) {
      for (const listener of registry.listenersOf(name)) registry.remove(listener);
    }
    return this;
  }

  emit(type, value) {
    const isHeard = this.listenerCount(requireString('type', type)) > 0;
    this.dispatchEvent(
      type === 'message'
        ? new MessageEvent(type, { data: value })
        : new CustomEvent(type, { detail: value }),
    );
    return isHeard;
  }

  eventNames() {
    return [...registries.of(this).lists.keys()];
  }

  listenerCount(type) {
    return registries.of(this).countOf(`${type}`);
  }

  getMaxListeners() {
    return registries.of(this).limit;
  }

  setMaxListeners(limit) {
    require('events').setMaxListeners(limit, this);
    return this;
  }
}

module.exports = { NodeEventTarget, emitToPlainListener };
