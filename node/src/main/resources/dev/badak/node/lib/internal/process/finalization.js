// `process.finalization`: callbacks at the end of the program, for objects that are still alive.
'use strict';

const { requireFunction, invalidType } = require('binding/errors');
const process = require('process');

const entries = new Set();
const collected = new FinalizationRegistry((entry) => entries.delete(entry));
const awaited = new Set();

function add(event, object, callback) {
  if (Object(object) !== object) throw invalidType('obj', 'of type object', object);
  requireFunction('fn', callback);
  const entry = { event, reference: new WeakRef(object), callback };
  entries.add(entry);
  collected.register(object, entry);
  if (!awaited.has(event)) process.on(event, () => runCallbacks(event));
  awaited.add(event);
}

function runCallbacks(event) {
  for (const entry of entries) {
    const object = entry.event === event && entries.delete(entry) && entry.reference.deref();
    if (object) entry.callback(object, event);
  }
}

module.exports = {
  register: (object, callback) => add('exit', object, callback),
  registerBeforeExit: (object, callback) => add('beforeExit', object, callback),
  unregister(object) {
    for (const entry of entries) {
      if (entry.reference.deref() === object) entries.delete(entry);
    }
  },
};
