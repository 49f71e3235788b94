// `fs.watchFile`: compares a file's Stats at an interval. A file's listeners share one watcher.
'use strict';

const { requireFunction, requireInteger } = require('binding/errors');
const { blocking, promises, requirePath, zeroStats } = require('binding/fs');
const EventEmitter = require('events');
const { resolve } = require('path');
const { clearTimeout, setTimeout } = require('timers');

/** Reading a file changes only its `atime`, which does not count. */
const COMPARED = [
  'ctimeMs', 'mtimeMs', 'birthtimeMs', 'ctimeNs', 'mtimeNs', 'size', 'mode', 'uid', 'gid', 'ino',
  'dev',
];

const watchers = new Map();

class StatWatcher extends EventEmitter {
  #path;
  #interval;
  #bigint;
  #isReferenced;
  #isStopped = false;
  #timer;

  /** The last Stats that the file had, and whether it has gone since. */
  #known;
  #isMissing = false;

  constructor(path, { interval = 5007, persistent = true, bigint = false }) {
    super();
    this.#path = path;
    this.#interval = requireInteger('interval', interval, 0, 2 ** 32 - 1);
    this.#bigint = Boolean(bigint);
    this.#isReferenced = Boolean(persistent);
    // The first look is now, so that no change after this call goes unseen.
    try {
      this.#known = blocking.stat(path, { bigint: this.#bigint });
      this.#wait(this.#interval);
    } catch {
      this.#known = zeroStats(this.#bigint);
      this.#wait(0);
    }
  }

  stop() {
    if (this.#isStopped) return;
    this.#isStopped = true;
    clearTimeout(this.#timer);
    watchers.delete(this.#path);
    process.nextTick(() => this.emit('stop'));
  }

  ref() {
    this.#isReferenced = true;
    this.#timer.ref();
    return this;
  }

  unref() {
    this.#isReferenced = false;
    this.#timer.unref();
    return this;
  }

  #wait(delay) {
    this.#timer = setTimeout(() => this.#look(), Math.min(delay, 2 ** 31 - 1));
    if (!this.#isReferenced) this.#timer.unref();
  }

  #look() {
    promises.stat(this.#path, { bigint: this.#bigint })
        .catch(() => undefined)
        .then(stats => process.nextTick(() => this.#compare(stats)));
  }

  #compare(stats) {
    if (this.#isStopped) return;
    const previous = this.#known;
    const isChanged = this.#isMissing !== (stats === undefined) ||
        (stats !== undefined && COMPARED.some(key => stats[key] !== previous[key]));
    this.#isMissing = stats === undefined;
    this.#known = stats ?? previous;
    this.#wait(this.#interval);
    if (isChanged) this.emit('change', stats ?? zeroStats(this.#bigint), previous);
  }
}

function absolute(filename) {
  return resolve(`${requirePath('filename', filename)}`);
}

function watchFile(filename, options, listener) {
  const path = absolute(filename);
  const hasOptions = typeof options === 'object' && options !== null;
  const onChange = requireFunction('listener', hasOptions ? listener : (options ?? listener));
  if (!watchers.has(path)) watchers.set(path, new StatWatcher(path, hasOptions ? options : {}));
  return watchers.get(path).on('change', onChange);
}

function unwatchFile(filename, listener) {
  const watcher = watchers.get(absolute(filename));
  if (typeof listener === 'function') watcher?.off('change', listener);
  else watcher?.removeAllListeners('change');
  if (watcher?.listenerCount('change') === 0) watcher.stop();
}

module.exports = { unwatchFile, watchFile };
