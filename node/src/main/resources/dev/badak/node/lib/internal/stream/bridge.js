// A Duplex that stands in front of other streams: it writes to one and reads from another.
'use strict';

const { AbortError } = require('internal/abort');
const Duplex = require('internal/stream/duplex');
const { destroy } = require('internal/stream/teardown');

class Bridge {
  #drained = null;
  #finished = null;
  #closed = null;
  #isInsideOver = false;

  /** `input` and `output` are null for a side that is missing. `inner` all go down with it. */
  constructor(input, output, inner) {
    this.duplex = new Duplex({
      writable: input !== null,
      writableObjectMode: !!input?.writableObjectMode,
      readable: output !== null,
      readableObjectMode: !!output?.readableObjectMode,
      destroy: (cause, callback) => this.#destroy(inner, cause, callback),
    });
    if (input !== null) this.#writeTo(input);
    if (output !== null) this.#readFrom(output);
  }

  /** Says that everything written has been dealt with. */
  finish() {
    const callback = this.#finished;
    this.#finished = null;
    callback?.();
  }

  /** Says that the inside has stopped. */
  stop(failure) {
    const callback = this.#closed;
    this.#closed = null;
    this.#isInsideOver = true;
    if (callback) callback(failure);
    else if (failure) this.duplex.destroy(failure);
  }

  #writeTo(input) {
    this.duplex._write = (chunk, encoding, callback) => {
      if (input.write(chunk, encoding)) callback();
      else this.#drained = callback;
    };
    this.duplex._final = callback => {
      this.#finished = callback;
      input.end();
    };
    input.on('drain', () => {
      const callback = this.#drained;
      this.#drained = null;
      callback?.();
    });
  }

  #readFrom(output) {
    const { duplex } = this;
    let isHungry = false;
    function transfer() {
      isHungry = false;
      for (let chunk = output.read(); chunk !== null; chunk = output.read()) {
        if (!duplex.push(chunk)) return;
      }
      isHungry = true;
    }
    duplex._read = transfer;
    output.on('readable', () => isHungry && transfer());
    output.on('end', () => duplex.push(null));
  }

  #destroy(inner, cause, callback) {
    const failure = cause || (this.#isInsideOver ? null : new AbortError());
    this.#drained = this.#finished = null;
    const waits = !this.#isInsideOver;
    if (waits) this.#closed = callback;
    if (failure) for (const stream of inner) destroy(stream, failure);
    if (!waits) callback(failure);
  }
}

module.exports = Bridge;
