// Web streams in front of Node's.
'use strict';

const { invalidType, invalidValue, requireObject } = require('binding/errors');
const { Buffer } = require('buffer');
const { AbortError } = require('internal/abort');
const { PREMATURE_CLOSE } = require('internal/stream/errors');
const { finished } = require('internal/stream/finished');
const status = require('internal/stream/status');
const { destroy } = require('internal/stream/teardown');
const { ReadableStream } = require('internal/web/streams/readable');
const { readables } = require('internal/web/streams/readable-core');
const { WritableStream } = require('internal/web/streams/writable');

function asWebReason(failure) {
  return failure.code === PREMATURE_CLOSE ? new AbortError(undefined, { cause: failure }) : failure;
}

function strategyOf(objectMode, highWaterMark) {
  if (objectMode) return { highWaterMark };
  return { highWaterMark, size: chunk => chunk?.byteLength ?? chunk?.length ?? 1 };
}

function readable(stream, options = {}) {
  if (typeof stream?._readableState !== 'object') {
    throw invalidType('streamReadable', 'an stream.Readable', stream);
  }
  const { type, strategy } = requireObject('options', options);
  if (type !== undefined && type !== 'bytes') {
    throw invalidValue('options.type', type, "must be one of: 'bytes', undefined");
  }
  const { readableObjectMode: objectMode, readableHighWaterMark: highWaterMark } = stream;
  const web = new ReadableStream({
    type,
    pull: () => void stream.resume(),
    cancel: reason => destroy(stream, reason),
  }, type ? { highWaterMark } : strategy ?? strategyOf(objectMode, highWaterMark));
  const { source } = readables.of(web);
  const close = () => type ? source.closeAndReturnBuffers() : source.close();

  if (!status.isReadable(stream) && !stream.errored) {
    close();
    return web;
  }
  stream.pause();
  // Its listeners stay, so that a late error is not an uncaught one.
  finished(stream, { writable: false }, failure => {
    if (failure) source.fail(asWebReason(failure));
    else close();
  });
  stream.on('data', chunk => {
    const value = type && typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    // A copy, as the reader may detach memory that other Buffers share.
    const isCopied = type || (value instanceof Buffer && !objectMode);
    source.enqueue(isCopied ? new Uint8Array(value) : value);
    if (!source.wantsMore) stream.pause();
  });
  return web;
}

function writable(stream) {
  if (typeof stream?.write !== 'function' || typeof stream.on !== 'function') {
    throw invalidType('streamWritable', 'an stream.Writable', stream);
  }
  if (!status.isWritable(stream)) {
    const web = new WritableStream();
    web.close();
    return web;
  }
  let controller;
  let drained = null;
  let closed = null;
  const web = new WritableStream({
    start(given) {
      controller = given;
    },
    write(chunk) {
      const isRaw = !stream.writableObjectMode && chunk instanceof ArrayBuffer;
      if (stream.write(isRaw ? new Uint8Array(chunk) : chunk)) return undefined;
      drained = Promise.withResolvers();
      return drained.promise;
    },
    close() {
      closed = Promise.withResolvers();
      stream.end();
      return closed.promise;
    },
    abort: reason => destroy(stream, reason),
  }, strategyOf(stream.writableObjectMode, stream.writableHighWaterMark));

  stream.on('drain', () => drained?.resolve());
  finished(stream, { readable: false }, failure => {
    if (!failure && closed !== null) {
      closed.resolve();
      return;
    }
    const reason = failure ? asWebReason(failure) : new AbortError();
    drained?.reject(reason);
    closed?.reject(reason);
    controller.error(reason);
  });
  return web;
}

function duplex(stream, options = {}) {
  if (typeof stream?._readableState !== 'object' || typeof stream._writableState !== 'object') {
    throw invalidType('duplex', 'an stream.Duplex', stream);
  }
  const type = requireObject('options', options).readableType ?? options.type;
  return { writable: writable(stream), readable: readable(stream, { type }) };
}

module.exports = { duplex, readable, writable };
