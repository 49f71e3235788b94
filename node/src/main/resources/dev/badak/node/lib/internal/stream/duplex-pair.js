// Two duplexes, each of which reads what the other is given.
'use strict';

const Duplex = require('internal/stream/duplex');

class DuplexSide extends Duplex {
  #peer = null;
  /** The callback of the peer's write, which completes when this side wants more. */
  #heldWrite = null;

  static pair(options) {
    const sides = [new DuplexSide(options), new DuplexSide(options)];
    [sides[1].#peer, sides[0].#peer] = sides;
    return sides;
  }

  _read() {
    const callback = this.#heldWrite;
    this.#heldWrite = null;
    callback?.();
  }

  _write(chunk, encoding, callback) {
    if (!this.writableObjectMode && chunk.length === 0) {
      process.nextTick(callback);
      return;
    }
    this.#peer.push(chunk);
    this.#peer.#heldWrite = callback;
  }

  _final(callback) {
    this.#peer.once('end', callback).push(null);
  }

  _destroy(failure, callback) {
    const peer = this.#peer;
    // The peer closes without the error, for which nobody there may be listening.
    if (!peer.destroyed) process.nextTick(() => failure ? peer.destroy() : peer.push(null));
    callback(failure);
  }
}

function duplexPair(options) {
  return DuplexSide.pair(options);
}

module.exports = { duplexPair };
