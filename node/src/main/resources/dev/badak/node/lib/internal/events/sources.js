// The operations of `events` that take either an EventEmitter or an EventTarget.
'use strict';

const { invalidType } = require('binding/errors');

function notASource(name, value) {
  return invalidType(name, 'an instance of EventEmitter or EventTarget', value);
}

function registryOf(name, target) {
  const registry = require('internal/web/event-target').registries.find(target);
  if (registry === undefined) throw notASource(name, target);
  return registry;
}

function listeners(source, name) {
  if (typeof source?.listeners === 'function') return source.listeners(name);
  return registryOf('emitter', source).listenersOf(name).map(listener => listener.callback);
}

function count(source, name) {
  if (typeof source?.listenerCount === 'function') return source.listenerCount(name);
  return registryOf('emitter', source).countOf(name);
}

function limit(source) {
  if (typeof source?.getMaxListeners === 'function') return source.getMaxListeners();
  return registryOf('emitter', source).limit;
}

function setLimit(source, value) {
  if (typeof source?.setMaxListeners === 'function') source.setMaxListeners(value);
  else Object.assign(registryOf('eventTargets', source), { limit: value, hasWarned: false });
}

/** Adds a listener, and returns the function that removes it. */
function subscribe(source, name, listener) {
  if (typeof source?.on === 'function') {
    source.on(name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source?.addEventListener !== 'function') {
    throw invalidType('emitter', 'an instance of EventEmitter', source);
  }
  source.addEventListener(name, listener);
  return () => source.removeEventListener(name, listener);
}

module.exports = { listeners, count, limit, setLimit, subscribe };
