// PerformanceEntry, and what its subclasses share. An entry's state is the record of its fields.
'use strict';

const { brand, defineInterface, illegalConstructor } = require('internal/web/interface');

const entries = brand('PerformanceEntry');

/** Only those who have it can construct an entry. */
const PERMIT = Symbol('permit');

class PerformanceEntry {
  constructor(permit = undefined, fields = undefined) {
    if (permit !== PERMIT) throw illegalConstructor();
    entries.attach(this, fields);
  }

  toJSON() {
    return { ...entries.of(this) };
  }
}

/** Finishes a class of entries, with a getter for each of the names. */
function defineEntry(Class, names) {
  for (const name of names) {
    Object.defineProperty(Class.prototype, name, {
      configurable: true,
      get() {
        return entries.of(this)[name];
      },
    });
  }
  defineInterface(Class, (entry) => entry.toJSON());
}

defineEntry(PerformanceEntry, ['name', 'entryType', 'startTime', 'duration']);

class PerformanceNodeEntry extends PerformanceEntry {}
defineEntry(PerformanceNodeEntry, ['detail']);

const createEntry = (Class, fields) => new Class(PERMIT, fields);

/** In order of time. An undefined name or type matches any. */
function select(list, name, type) {
  const matches = (entry) =>
    (name === undefined || entry.name === name) && (type === undefined || entry.entryType === type);
  return list.filter(matches).sort((a, b) => a.startTime - b.startTime);
}

module.exports = {
  PERMIT, PerformanceEntry, PerformanceNodeEntry, createEntry, defineEntry, select,
};
