// PerformanceObserver, which hands over new entries in batches.
'use strict';

const errors = require('binding/errors');
const { wanted } = require('internal/perf/spans');
const { kept, listeners, searchesOf } = require('internal/perf/timeline');
const { brand, defineInterface, illegalConstructor } = require('internal/web/interface');
const { setImmediate } = require('timers');

/** As the standard says, asking for any other type is not an error; such entries never come. */
const TYPES = Object.freeze(['dns', 'function', 'http', 'mark', 'measure', 'net', 'resource']);

const lists = brand('PerformanceObserverEntryList');

class PerformanceObserverEntryList {
  constructor() {
    throw illegalConstructor();
  }
}
Object.assign(PerformanceObserverEntryList.prototype, searchesOf(lists.of));
defineInterface(PerformanceObserverEntryList, lists.of);

class PerformanceObserver {
  #callback;
  #types = new Set();
  #records = [];
  #isDue = false;

  /** Whether it was last given `entryTypes` rather than `type`, which do not mix. */
  #takesMany;

  #listener = (entry) => this.#types.has(entry.entryType) && this.#add(entry);

  constructor(callback) {
    this.#callback = errors.requireFunction('callback', callback);
  }

  static get supportedEntryTypes() {
    return TYPES;
  }

  observe(options = {}) {
    const { entryTypes, type, buffered } = errors.requireObject('options', options);
    const takesMany = entryTypes !== undefined;
    if (!takesMany && type === undefined) {
      const message = 'The "options.entryTypes" and "options.type" arguments must be specified';
      throw errors.typeError('ERR_MISSING_ARGS', message);
    } else if (takesMany && type !== undefined) {
      throw errors.invalidValue(
        'options.entryTypes',
        entryTypes,
        'can not set with options.type together',
      );
    } else if ((this.#takesMany ??= takesMany) !== takesMany) {
      const kind = takesMany ? 'multiple' : 'single';
      const message = `PerformanceObserver can not change to ${kind} observations`;
      throw new DOMException(message, 'InvalidModificationError');
    }
    if (takesMany) this.#types = new Set(errors.requireArray('options.entryTypes', entryTypes));
    else this.#types.add(type);
    for (const each of this.#types) wanted.add(each);
    if (buffered) for (const entry of kept[type] ?? []) this.#add(entry);
    listeners.add(this.#listener);
  }

  #add(entry) {
    this.#records.push(entry);
    if (this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => {
      this.#isDue = false;
      if (this.#records.length === 0) return;
      const list = Object.create(PerformanceObserverEntryList.prototype);
      this.#callback(lists.attach(list, this.takeRecords()), this);
    });
  }

  disconnect() {
    listeners.delete(this.#listener);
    this.#types.clear();
    this.#records = [];
    this.#takesMany = undefined;
  }

  takeRecords() {
    return this.#records.splice(0);
  }
}
defineInterface(PerformanceObserver);

module.exports = { PerformanceObserver, PerformanceObserverEntryList };
