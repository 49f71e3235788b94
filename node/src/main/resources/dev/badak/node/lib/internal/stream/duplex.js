// Duplex: a Readable that also has Writable's state and methods.
'use strict';

const { Stream, defineAccessors, inherit } = require('internal/stream/base');
const { begin } = require('internal/stream/life-cycle');
const reading = require('internal/stream/read-flow');
const Readable = require('internal/stream/readable');
const Writable = require('internal/stream/writable');
const writing = require('internal/stream/write-flow');

function Duplex(options) {
  if (!(this instanceof Duplex)) return new Duplex(options);
  this._events ??= {
    close: undefined, error: undefined, prefinish: undefined, finish: undefined, drain: undefined,
    data: undefined, end: undefined, readable: undefined,
  };
  this._readableState = new reading.ReadableState(options, this, true);
  this._writableState = new writing.WritableState(options, this, true);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  if (options) configure(this, options);
  Stream.call(this, options);
  begin(this, options, startBothSides);
}
inherit(Duplex, Readable);

function configure(stream, { readable, writable, read, write, writev, final }) {
  if (readable === false) {
    Object.assign(stream._readableState, { readable, ended: true, endEmitted: true });
  }
  if (writable === false) {
    Object.assign(stream._writableState, { writable, ending: true, ended: true, finished: true });
  }
  if (typeof read === 'function') stream._read = read;
  if (typeof write === 'function') stream._write = write;
  if (typeof writev === 'function') stream._writev = writev;
  if (typeof final === 'function') stream._final = final;
}

function startBothSides(stream) {
  reading.startAfterConstruct(stream);
  writing.startAfterConstruct(stream);
}

for (const name of Object.getOwnPropertyNames(Writable.prototype)) {
  if (name === 'destroy' || !(name in Readable.prototype)) {
    Object.defineProperty(
        Duplex.prototype, name, Object.getOwnPropertyDescriptor(Writable.prototype, name));
  }
}

defineAccessors(Duplex.prototype, {
  get destroyed() {
    return !!(this._readableState?.destroyed && this._writableState?.destroyed);
  },
  set destroyed(value) {
    if (!this._readableState || !this._writableState) return;
    this._readableState.destroyed = this._writableState.destroyed = value;
  },
});

module.exports = Object.assign(Duplex, {
  from: body => require('internal/stream/duplex-from').toDuplex(body, 'body'),
  fromWeb: (pair, options) => require('internal/stream/from-web').duplex(pair, options),
  toWeb: (stream, options) => require('internal/stream/to-web').duplex(stream, options),
});
