// Node's streams in front of the web's.
'use strict';

const { invalidValue, requireBoolean, requireObject } = require('binding/errors');
const { Buffer } = require('buffer');
const { prematureClose } = require('internal/stream/errors');
const { readables } = require('internal/web/streams/readable-core');
const { writables } = require('internal/web/streams/writable-core');

/** The callback runs on a tick, where what it throws is not taken for a rejection. */
function whenSettled(promise, callback) {
  promise.then(
      () => process.nextTick(callback),
      reason => process.nextTick(callback, reason || prematureClose()));
}

/** Either web stream may be null. `Class` has the sides that are not. */
function adapt(Class, source, sink, options) {
  const { encoding, highWaterMark, signal, objectMode = false, decodeStrings = true } =
      requireObject('options', options);
  if (encoding !== undefined && !Buffer.isEncoding(encoding)) {
    throw invalidValue('options.encoding', encoding);
  }
  const reader = source?.getReader();
  const writer = sink?.getWriter();
  const fail = reason => stream.destroy(reason || prematureClose());

  const stream = new Class({
    allowHalfOpen: options.allowHalfOpen ?? false,
    decodeStrings: requireBoolean('options.decodeStrings', decodeStrings),
    objectMode: requireBoolean('options.objectMode', objectMode),
    encoding,
    highWaterMark,
    signal,

    read() {
      reader.read().then(({ done, value }) => this.push(done ? null : value)).catch(fail);
    },

    write(chunk, _, callback) {
      whenSettled(writer.ready.then(() => writer.write(chunk)), callback);
    },

    final(callback) {
      if (writables.of(sink).state === 'closed') callback();
      else whenSettled(writer.close(), callback);
    },

    destroy(cause, callback) {
      const steps = [];
      if (source && readables.of(source).state === 'readable') steps.push(reader.cancel(cause));
      if (sink && !writables.of(sink).isOver) {
        steps.push(cause ? writer.abort(cause) : writer.close());
      }
      if (steps.length === 0) callback(cause);
      else whenSettled(Promise.allSettled(steps), () => callback(cause));
    },
  });
  reader?.closed.catch(fail);
  writer?.closed.then(() => stream.writableEnded || fail(), fail);
  return stream;
}

function readable(source, options = {}) {
  readables.ofArgument('readableStream', source);
  return adapt(require('internal/stream/readable'), source, null, options);
}

function writable(sink, options = {}) {
  writables.ofArgument('writableStream', sink);
  return adapt(require('internal/stream/writable'), null, sink, options);
}

function duplex(pair = {}, options = {}) {
  const { readable: source, writable: sink } = requireObject('pair', pair);
  readables.ofArgument('pair.readable', source);
  writables.ofArgument('pair.writable', sink);
  return adapt(require('internal/stream/duplex'), source, sink, options);
}

module.exports = { duplex, readable, writable };
