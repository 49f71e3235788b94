// `fs.watch` and `fsPromises.watch`. Linux watches one directory at a time, so a recursive watcher
// keeps a watch for each directory of its tree.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/fs');
const EventEmitter = require('events');
const { abortErrorOf, onAbort, requireSignal } = require('internal/abort');
const { basename, join, resolve } = require('path');
const { isRegExp } = require('util/types');

/** A directory may be gone, or be a file, by the time its event is heard. */
const RACES = ['ENOENT', 'ENOTDIR'];

function ruleOf(role, rule) {
  if (typeof rule === 'function') return rule;
  if (isRegExp(rule)) return name => name.search(rule) >= 0;
  if (typeof rule !== 'string') {
    throw errors.invalidType(role, 'of type string or function or an instance of RegExp', rule);
  }
  if (rule === '') throw errors.invalidValue(role, rule, 'must be a non-empty string');
  const matches = binding.globMatcher(rule);
  return rule.includes('/') ? matches : name => matches(basename(name));
}

function settingsOf(options) {
  const { encoding, ignore, persistent, recursive, signal, throwIfNoEntry } =
      binding.requireOptions(options);
  const rules = Array.isArray(ignore)
      ? ignore.map((rule, index) => ruleOf(`options.ignore[${index}]`, rule))
      : [ignore ?? []].flat().map(rule => ruleOf('options.ignore', rule));
  return {
    encoding: encoding || 'utf8',
    isIgnored: name => rules.some(rule => rule(name)),
    persistent: errors.requireBoolean('options.persistent', persistent ?? true),
    recursive: errors.requireBoolean('options.recursive', recursive ?? false),
    signal: requireSignal('options.signal', signal),
    throwIfNoEntry: errors.requireBoolean('options.throwIfNoEntry', throwIfNoEntry ?? true),
  };
}

class FSWatcher extends EventEmitter {
  #root;
  #settings;
  #isReferenced;
  #isClosed = false;
  #stopListening;

  /** By their route from the root, which is itself the empty one. */
  #watches = new Map();

  constructor(path, settings) {
    super();
    this.#root = resolve(`${path}`);
    this.#settings = settings;
    this.#isReferenced = settings.persistent;
    try {
      this.#watch(path, '');
      if (settings.recursive) this.#watchBelow('', false);
    } catch (error) {
      this.#unwatch('');
      if (error.code !== 'ENOENT' || settings.throwIfNoEntry) throw error;
    }
    const { signal } = settings;
    if (signal?.aborted) process.nextTick(() => this.close());
    else if (signal) this.#stopListening = onAbort(signal, () => this.close());
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#unwatch('');
    this.#stopListening?.();
    process.nextTick(() => this.emit('close'));
  }

  ref() {
    return this.#setReferenced(true);
  }

  unref() {
    return this.#setReferenced(false);
  }

  #setReferenced(isReferenced) {
    this.#isReferenced = isReferenced;
    for (const watch of this.#watches.values()) watch.setReferenced(isReferenced);
    return this;
  }

  #watch(path, route) {
    const watch = binding.watch(path, (type, name, isTreeChanged) => {
      if (name === undefined) {
        // A directory below the root is also an entry of its parent, which tells the same.
        if (route === '') this.#report(type, Buffer.from(basename(`${path}`)));
        return;
      }
      const child = route === '' ? name : Buffer.concat([Buffer.from(`${route}/`), name]);
      this.#report(type, child);
      if (isTreeChanged && this.#settings.recursive) this.#rewatch(`${child}`);
    });
    watch.setReferenced(this.#isReferenced);
    this.#watches.set(route, watch);
  }

  #unwatch(route) {
    for (const [watched, watch] of this.#watches) {
      if (route === '' || watched === route || watched.startsWith(`${route}/`)) {
        watch.close();
        this.#watches.delete(watched);
      }
    }
  }

  #rewatch(route) {
    if (this.#watches.has(route)) this.#unwatch(route);
    try {
      this.#watchTree(route, true);
    } catch (error) {
      if (error.syscall === undefined) throw error;
      this.emit('error', error);
    }
  }

  #watchTree(route, isNew) {
    if (this.#isClosed || this.#settings.isIgnored(route)) return;
    try {
      this.#watch(join(this.#root, route), route);
    } catch (error) {
      if (RACES.includes(error.code)) return;
      throw error;
    }
    this.#watchBelow(route, isNew);
  }

  /** What is in a new directory came before its watch began, and so is reported from here. */
  #watchBelow(route, isNew) {
    let entries = [];
    try {
      entries = binding.blocking.readdir(join(this.#root, route), { withFileTypes: true });
    } catch (error) {
      if (!RACES.includes(error.code)) throw error;
    }
    for (const entry of entries) {
      const child = join(route, entry.name);
      if (isNew) this.#report('rename', Buffer.from(child));
      if (entry.isDirectory()) this.#watchTree(child, isNew);
    }
  }

  #report(type, name) {
    const { encoding, isIgnored } = this.#settings;
    if (this.#isClosed || isIgnored(`${name}`)) return;
    this.emit('change', type, encoding === 'buffer' ? name : name.toString(encoding));
  }
}

function watch(filename, options, listener) {
  const onChange = typeof options === 'function' ? options : listener;
  const settings = settingsOf(options);
  if (onChange) errors.requireFunction('listener', onChange);
  const watcher = new FSWatcher(binding.requirePath('filename', filename), settings);
  return onChange ? watcher.on('change', onChange) : watcher;
}

async function* watchIterator(filename, options = {}) {
  const path = binding.requirePath('filename', filename);
  const settings = settingsOf(options);
  const { maxQueue = 2048, overflow = 'ignore' } = binding.requireOptions(options);
  errors.requireInteger('options.maxQueue', maxQueue);
  if (!['ignore', 'error', 'throw'].includes(overflow)) {
    throw errors.invalidValue('options.overflow', overflow, "must be one of: 'ignore', 'error'");
  }
  const { signal } = settings;
  const events = [];
  let failure;
  let wake = () => {};
  const watcher = new FSWatcher(path, settings);
  watcher.on('close', () => wake()).on('error', error => {
    failure ??= error;
    wake();
  });
  watcher.on('change', (eventType, name) => {
    const message = `fs.watch() queued more than ${maxQueue} events`;
    if (events.length < maxQueue) events.push({ __proto__: null, eventType, filename: name });
    else if (overflow === 'ignore') process.emitWarning(message);
    else failure ??= errors.error('ERR_FS_WATCH_QUEUE_OVERFLOW', message);
    wake();
  });
  try {
    while (!signal?.aborted) {
      if (failure) throw failure;
      if (events.length > 0) yield events.shift();
      else await new Promise(resolve => (wake = resolve));
    }
    throw abortErrorOf(signal);
  } finally {
    watcher.close();
  }
}

module.exports = { watch, watchIterator };
