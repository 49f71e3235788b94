// The `readline` module, with promises.
'use strict';

const { invalidType, requireBoolean, requireInteger } = require('binding/errors');
const { sequences } = require('internal/readline/cursor');
const { LineReader, askForPromise, toOptions } = require('internal/readline/line-reader');

class Interface extends LineReader {
  constructor(...values) {
    super(toOptions(...values));
  }

  question(query, options) {
    return askForPromise(this, query, options);
  }

  _askCompleter(line, callback) {
    Promise.try(() => this.completer(line)).then(result => callback(null, result), callback);
  }
}

/** Collects cursor movements, to send them to a terminal in one write. */
class Readline {
  #stream;
  #commitsEach;
  #pending = '';

  constructor(stream, options = undefined) {
    if (!require('internal/stream/status').isWritable(stream)) {
      throw invalidType('stream', 'an instance of Writable', stream);
    }
    this.#stream = stream;
    this.#commitsEach = requireBoolean('options.autoCommit', options?.autoCommit ?? false);
  }

  cursorTo(x, y = undefined) {
    requireInteger('x', x);
    if (y !== undefined && y !== null) requireInteger('y', y);
    return this.#add(sequences.moveTo(x, y));
  }

  moveCursor(dx, dy) {
    if (!dx && !dy) return this;
    return this.#add(sequences.moveBy(requireInteger('dx', dx), requireInteger('dy', dy)));
  }

  clearLine(dir) {
    return this.#add(sequences.clearLine(requireInteger('dir', dir, -1, 1)));
  }

  clearScreenDown() {
    return this.#add(sequences.clearDown);
  }

  commit() {
    const text = this.#pending;
    this.#pending = '';
    return new Promise(resolve => this.#stream.write(text, resolve));
  }

  rollback() {
    this.#pending = '';
    return this;
  }

  #add(sequence) {
    if (this.#commitsEach) process.nextTick(() => this.#stream.write(sequence));
    else this.#pending += sequence;
    return this;
  }
}

module.exports = { Interface, Readline, createInterface: (...values) => new Interface(...values) };
