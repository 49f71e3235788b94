// `fs.Utf8Stream`: a writer for logs, which gathers small pieces into few writes.
'use strict';

const errors = require('binding/errors');
const EventEmitter = require('events');
const fs = require('fs');
const { dirname } = require('path');

const USUAL_BATCH = 16 * 1024;
const BUSY_CODES = ['EAGAIN', 'EBUSY'];
const BUSY_DELAY = 100;

function settingsOf(options) {
  const {
    append = true, contentMode = 'utf8', fsync = false, maxLength = 0, maxWrite = USUAL_BATCH,
    minLength = 0, mkdir = false, mode, periodicFlush = 0, retryEAGAIN = () => true, sync = false,
  } = errors.requireObject('options', options);
  const counts = { maxLength, maxWrite, minLength, periodicFlush };
  const switches = { append, fsync, mkdir, sync };
  for (const key in counts) errors.requireInteger(`options.${key}`, counts[key], 0, 2 ** 32 - 1);
  for (const key in switches) errors.requireBoolean(`options.${key}`, switches[key]);
  errors.requireFunction('options.retryEAGAIN', retryEAGAIN);
  if (contentMode !== 'utf8' && contentMode !== 'buffer') {
    throw errors.invalidValue('contentMode', contentMode, "must be one of: 'buffer', 'utf8'");
  }
  if (minLength >= maxWrite) {
    throw errors.invalidValue('minLength', minLength, `must be below maxWrite (${maxWrite})`);
  }
  return { ...counts, ...switches, contentMode, mode, retryEAGAIN };
}

class Utf8Stream extends EventEmitter {
  #settings;
  #fs;
  #fd = -1;
  #file;
  #timer;

  /** The Buffers that wait, and their length together with that of the write under way. */
  #pieces = [];
  #length = 0;

  /** Whether an open or a write is under way. */
  #isBusy = false;
  #isDrainDue = false;
  #mustReopen = false;
  #isEnding = false;
  #isDestroyed = false;
  #flushes = [];

  static {
    for (const key of [
      'append', 'contentMode', 'fsync', 'maxLength', 'minLength', 'mkdir', 'mode', 'periodicFlush',
      'sync',
    ]) {
      Object.defineProperty(this.prototype, key, {
        get() {
          return this.#settings[key];
        },
        configurable: true,
      });
    }
  }

  constructor(options = {}) {
    super();
    this.#settings = settingsOf(options);
    this.#fs = { __proto__: fs, ...errors.requireObject('options.fs', options.fs ?? {}) };
    const target = options.fd ?? options.dest;
    if (typeof target === 'number') {
      this.#fd = target;
      process.nextTick(() => this.emit('ready'));
    } else if (typeof target === 'string') {
      this.#file = target;
      this.#open();
    } else {
      throw errors.invalidType('fd', 'of type number or string', target);
    }
    const { periodicFlush } = this.#settings;
    if (periodicFlush > 0) this.#timer = setInterval(() => this.flush(), periodicFlush).unref();
  }

  get fd() {
    return this.#fd;
  }

  get file() {
    return this.#file;
  }

  get writing() {
    return this.#isBusy;
  }

  write(data) {
    this.#requireAlive();
    const { contentMode, maxLength, minLength } = this.#settings;
    if (contentMode === 'buffer' && !Buffer.isBuffer(data)) {
      throw errors.invalidType('data', 'an instance of Buffer', data);
    }
    const piece = contentMode === 'buffer' ? data : Buffer.from(errors.requireString('data', data));
    if (maxLength > 0 && this.#length + piece.length > maxLength) {
      this.emit('drop', data);
    } else {
      this.#pieces.push(piece);
      this.#length += piece.length;
      if (this.#length >= minLength) this.#advance();
    }
    return this.#length < Math.max(minLength, USUAL_BATCH + 3);
  }

  flush(callback = () => {}) {
    errors.requireFunction('cb', callback);
    if (this.#isDestroyed) return callback(this.#destroyedError());
    this.#flushes.push(callback);
    this.#isDrainDue = true;
    return this.#advance();
  }

  flushSync() {
    this.#requireAlive();
    if (this.#fd < 0) throw errors.error('ERR_INVALID_STATE', 'Invalid state: no file is open');
    while (this.#pieces.length > 0) this.#writeNow();
  }

  reopen(file = this.#file) {
    this.#requireAlive();
    if (this.#file === undefined) {
      throw errors.error('ERR_OPERATION_FAILED', 'Operation failed: no file name to reopen');
    }
    this.#file = file;
    this.#mustReopen = true;
    this.#isDrainDue = true;
    this.#advance();
  }

  end() {
    this.#requireAlive();
    this.#isEnding = true;
    this.#advance();
  }

  destroy() {
    if (this.#isDestroyed) return;
    this.#isDestroyed = true;
    this.#isEnding = false;
    this.#advance();
  }

  [Symbol.dispose]() {
    this.destroy();
  }

  /** Starts whatever comes next, unless something is under way, whose end calls this again. */
  #advance() {
    if (this.#isBusy) return;
    if (this.#isDestroyed) return this.#close();
    if (this.#mustReopen) return this.#open();
    const isDue = () => this.#pieces.length > 0 && this.#fd >= 0 &&
        (this.#length >= this.#settings.minLength || this.#isEnding || this.#flushes.length > 0);
    if (isDue() && !this.#settings.sync) return this.#writeLater();
    try {
      while (isDue()) this.#writeNow();
    } catch (error) {
      return this.#fail(error);
    }
    for (const callback of this.#flushes.splice(0)) process.nextTick(callback, null);
    if (this.#isEnding) {
      this.#isDestroyed = true;
      this.#close();
    } else if (this.#isDrainDue) {
      process.nextTick(() => this.#drain());
    }
  }

  #drain() {
    if (!this.#isDrainDue || this.#isBusy) return;
    this.#isDrainDue = false;
    this.emit('drain');
  }

  #fail(error) {
    for (const callback of this.#flushes.splice(0)) process.nextTick(callback, error);
    this.emit('error', error);
  }

  #open() {
    const { append, mkdir, mode, sync } = this.#settings;
    const args = [this.#file, append ? 'a' : 'w', mode];
    const opened = (error, fd) => {
      this.#isBusy = false;
      if (error) return this.#fail(error);
      if (this.#fd >= 0) this.#fs.close(this.#fd, failure => failure && this.#fail(failure));
      this.#fd = fd;
      process.nextTick(() => this.#isDestroyed || this.emit('ready'));
      return this.#advance();
    };
    this.#mustReopen = false;
    if (sync) {
      if (mkdir) this.#fs.mkdirSync(dirname(this.#file), { recursive: true });
      return opened(null, this.#fs.openSync(...args));
    }
    this.#isBusy = true;
    const open = error => (error ? opened(error) : this.#fs.open(...args, opened));
    return mkdir ? this.#fs.mkdir(dirname(this.#file), { recursive: true }, open) : open();
  }

  #takeBatch() {
    let count = 1;
    let size = this.#pieces[0].length;
    while (size + this.#pieces[count]?.length <= this.#settings.maxWrite) {
      size += this.#pieces[count++].length;
    }
    return Buffer.concat(this.#pieces.splice(0, count), size);
  }

  /** Puts back what was not written. Returns the error, unless it is one to wait out. */
  #settle(batch, error, count = 0) {
    if (count < batch.length) this.#pieces.unshift(batch.subarray(count));
    this.#length -= count;
    if (!error) {
      this.#isDrainDue = true;
      if (this.#settings.fsync) this.#fs.fsyncSync(this.#fd);
      this.emit('write', count);
    }
    const mayRetry = BUSY_CODES.includes(error?.code) &&
        this.#settings.retryEAGAIN(error, batch.length, this.#length - batch.length);
    return mayRetry ? null : error;
  }

  #writeNow() {
    const batch = this.#takeBatch();
    let count;
    try {
      count = this.#fs.writeSync(this.#fd, batch) ?? batch.length;
    } catch (error) {
      if (this.#settle(batch, error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_DELAY);
      return;
    }
    this.#settle(batch, null, count);
  }

  #writeLater() {
    const batch = this.#takeBatch();
    const resume = () => {
      this.#isBusy = false;
      this.#advance();
    };
    this.#isBusy = true;
    this.#fs.write(this.#fd, batch, (error, count) => {
      const failure = this.#settle(batch, error, count);
      if (!failure) return error ? setTimeout(resume, BUSY_DELAY) : resume();
      this.#isBusy = false;
      if (this.#isDestroyed) this.#close();
      return this.#fail(error);
    });
  }

  /** Standard output and standard error stay open. */
  #close() {
    clearInterval(this.#timer);
    this.#isBusy = true;
    const closed = error => {
      if (error) return this.#fail(error);
      if (this.#isEnding) this.emit('finish');
      return this.emit('close');
    };
    if (this.#fd > 2) this.#fs.close(this.#fd, closed);
    else process.nextTick(closed);
  }

  #requireAlive() {
    if (this.#isDestroyed) throw this.#destroyedError();
  }

  #destroyedError() {
    return errors.error('ERR_INVALID_STATE', 'Invalid state: Utf8Stream is destroyed');
  }
}

module.exports = { Utf8Stream };
