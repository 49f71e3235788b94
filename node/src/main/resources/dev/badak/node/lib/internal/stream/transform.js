// Transform and PassThrough. A write is not complete until its output has room, which carries
// backpressure from the readable side to the writable one.
'use strict';

const { inherit } = require('internal/stream/base');
const Duplex = require('internal/stream/duplex');

/** The callback of the write that waits for a reader. */
const heldWrite = Symbol('heldWrite');

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  // A readable side that holds nothing would be pointless behind a writable side that holds a lot.
  const isUnbuffered = (options?.highWaterMark ?? options?.readableHighWaterMark) === 0;
  Duplex.call(this, !isUnbuffered ? options : {
    ...options,
    highWaterMark: null,
    readableHighWaterMark: 0,
    writableHighWaterMark: options.writableHighWaterMark || 0,
  });
  this._readableState.sync = false;
  this[heldWrite] = null;
  if (typeof options?.transform === 'function') this._transform = options.transform;
  if (typeof options?.flush === 'function') this._flush = options.flush;
  this.on('prefinish', flushAfterOwnFinal);
}
inherit(Transform, Duplex);

function flushAndEnd(callback) {
  const done = (failure, output) => {
    if (failure) {
      if (callback) callback(failure);
      else this.destroy(failure);
      return;
    }
    if (output !== undefined && output !== null) this.push(output);
    this.push(null);
    callback?.();
  };
  if (typeof this._flush === 'function' && !this.destroyed) this._flush(done);
  else done();
}

function flushAfterOwnFinal() {
  if (this._final !== flushAndEnd) flushAndEnd.call(this);
}

Object.assign(Transform.prototype, {
  _final: flushAndEnd,

  _transform() {
    throw require('internal/stream/errors').notImplemented('_transform');
  },

  _write(chunk, encoding, callback) {
    const output = this._readableState;
    const lengthBefore = output.length;
    this._transform(chunk, encoding, (failure, result) => {
      if (failure) {
        callback(failure);
        return;
      }
      if (result !== undefined && result !== null) this.push(result);
      if (output.ended) {
        // The end gets a tick to be seen, before more input comes.
        process.nextTick(callback);
      } else if (output.length < output.highWaterMark || output.length === lengthBefore ||
          this._writableState.ended) {
        callback();
      } else {
        this[heldWrite] = callback;
      }
    });
  },

  _read() {
    const callback = this[heldWrite];
    if (!callback) return;
    this[heldWrite] = null;
    callback();
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}
inherit(PassThrough, Transform);

PassThrough.prototype._transform = function (chunk, encoding, callback) {
  callback(null, chunk);
};

module.exports = { Transform, PassThrough };
