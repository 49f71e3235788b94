// `opendir` and `Dir`: a directory that is read a batch at a time.
'use strict';

const { error, requireFunction, requireInteger, typeError } = require('binding/errors');
const { blocking, promises, requireOptions, requirePath } = require('binding/fs');
const { callBack, runAsync, runBlocking } = require('internal/fs/steps');
const { join } = require('path');

class Dir {
  #path;
  #options;
  #isClosed = false;

  /** The directory being read, as `{ fd, path }`, or null at the end. */
  #current;

  /** Its entries that have been fetched but not given out, the next one last. */
  #entries = [];

  /** The directories that a recursive read has yet to open. */
  #below = [];

  /** Asynchronous operations take turns. */
  #lastTurn = Promise.resolve();
  #turns = 0;

  constructor(fd, path, options) {
    if (fd === undefined) {
      throw typeError('ERR_MISSING_ARGS', 'The "handle" argument must be specified');
    }
    this.#current = { fd, path };
    this.#path = path;
    this.#options = options;
  }

  get path() {
    if (#path in this) return this.#path;
    throw typeError('ERR_INVALID_THIS', 'Value of "this" must be of type Dir');
  }

  read(callback) {
    return this.#inTurn(this.#read(promises), callback);
  }

  readSync() {
    return this.#now(this.#read(blocking));
  }

  close(callback) {
    return this.#inTurn(this.#close(promises), callback);
  }

  closeSync() {
    this.#now(this.#close(blocking));
  }

  async* entries() {
    try {
      for (let entry = await this.read(); entry !== null; entry = await this.read()) yield entry;
    } finally {
      await this.close();
    }
  }

  [Symbol.asyncIterator]() {
    return this.entries();
  }

  [Symbol.dispose]() {
    if (!this.#isClosed) this.closeSync();
  }

  async [Symbol.asyncDispose]() {
    await this.#lastTurn;
    if (!this.#isClosed) await this.close();
  }

  #now(steps) {
    if (this.#turns > 0 && !this.#isClosed) {
      throw error(
          'ERR_DIR_CONCURRENT_OPERATION',
          'Cannot do synchronous work on directory handle with concurrent asynchronous operations');
    }
    return runBlocking(steps);
  }

  #inTurn(steps, callback) {
    if (callback !== undefined) requireFunction('callback', callback);
    this.#turns++;
    const outcome = this.#lastTurn.then(() => runAsync(steps)).finally(() => this.#turns--);
    this.#lastTurn = outcome.catch(() => {});
    return callback === undefined ? outcome.then() : callBack(outcome, callback);
  }

  * #read(io) {
    this.#requireOpen();
    while (this.#entries.length === 0 && (this.#current !== null || this.#below.length > 0)) {
      if (this.#current === null) {
        const path = this.#below.shift();
        this.#current = { fd: yield io.openDirectory(path), path };
      }
      const { fd, path } = this.#current;
      this.#entries = (yield io.readDirectory(fd, path, this.#options.encoding)).reverse();
      if (this.#entries.length === 0) yield this.#closeCurrent(io);
    }
    const entry = this.#entries.pop() ?? null;
    if (this.#options.recursive && entry?.isDirectory()) {
      const encoding = typeof entry.name === 'string' ? this.#options.encoding : undefined;
      this.#below.push(join(`${entry.parentPath}`, `${Buffer.from(entry.name, encoding)}`));
    }
    return entry;
  }

  * #close(io) {
    this.#requireOpen();
    this.#isClosed = true;
    if (this.#current !== null) yield this.#closeCurrent(io);
  }

  #closeCurrent(io) {
    const { fd } = this.#current;
    this.#current = null;
    return io.close(fd);
  }

  #requireOpen() {
    if (this.#isClosed) throw error('ERR_DIR_CLOSED', 'Directory handle was closed');
  }
}

/** Checks the arguments now, and gives the steps. */
function opening(io, givenPath, givenOptions) {
  const path = requirePath('path', givenPath);
  const { encoding, bufferSize, recursive } = requireOptions(givenOptions);
  if (bufferSize !== undefined) requireInteger('options.bufferSize', bufferSize, 1, 2 ** 32 - 1);
  return (function* () {
    return new Dir(yield io.openDirectory(path), path, { encoding, recursive });
  })();
}

function opendirSync(path, options) {
  return runBlocking(opening(blocking, path, options));
}

function opendir(path, options, callback) {
  const done = requireFunction('callback', typeof options === 'function' ? options : callback);
  callBack(runAsync(opening(promises, path, options)), done);
}

async function opendirPromise(path, options) {
  return runAsync(opening(promises, path, options));
}

module.exports = { Dir, opendir, opendirPromise, opendirSync };
