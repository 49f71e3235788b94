// Duplex.from: a Duplex for nearly anything that gives or takes data.
'use strict';

const { invalidType } = require('binding/errors');
const { abortErrorOf } = require('internal/abort');
const Bridge = require('internal/stream/bridge');
const Duplex = require('internal/stream/duplex');
const { invalidReturn } = require('internal/stream/errors');
const { finished } = require('internal/stream/finished');
const { fromIterable } = require('internal/stream/iteration');
const { wrap } = require('internal/stream/legacy');
const status = require('internal/stream/status');
const { destroy } = require('internal/stream/teardown');

const { hasReadableSide, hasWritableSide } = status;

function toDuplex(body, name) {
  if (hasReadableSide(body) && hasWritableSide(body)) return body;
  if (hasReadableSide(body) || status.isWebReadable(body)) return fromPair(body, undefined);
  if (hasWritableSide(body) || status.isWebWritable(body)) return fromPair(undefined, body);
  if (status.isNodeStream(body)) return fromPair(undefined, undefined);
  if (typeof body === 'function') return fromFunction(body, name);
  if (status.isIterable(body)) return fromIterable(Duplex, body, { writable: false });
  if (typeof body?.readable === 'object' || typeof body?.writable === 'object') {
    return fromPair(body.readable, body.writable);
  }
  if (typeof body?.then === 'function') return fromPromise(body);
  if (require('internal/blob').isBlob(body)) return fromPromise(body.arrayBuffer());
  throw invalidType(
      name,
      'of type function or an instance of Blob, ReadableStream, WritableStream, Stream, ' +
          'Iterable, AsyncIterable, or Promise or { readable, writable } pair',
      body);
}

function toOutput(given) {
  if (status.isWebReadable(given)) return require('internal/stream/from-web').readable(given);
  if (!hasReadableSide(given)) return toDuplex(given, 'readable');
  return typeof given.read === 'function' ? given : wrap(given);
}

function toInput(given) {
  if (status.isWebWritable(given)) return require('internal/stream/from-web').writable(given);
  return hasWritableSide(given) ? given : toDuplex(given, 'writable');
}

function fromPair(readable, writable) {
  const inner = [readable && toOutput(readable), writable && toInput(writable)];
  const output = status.isReadable(inner[0]) ? inner[0] : null;
  const input = status.isWritable(inner[1]) ? inner[1] : null;
  const bridge = new Bridge(input, output, inner);
  for (const [stream, other] of [[input, inner[0]], [output, inner[1]]]) {
    if (stream === null) continue;
    finished(stream, { readable: stream === output, writable: stream === input }, failure => {
      if (failure) destroy(other, failure);
      bridge.stop(failure);
    });
  }
  input?.on('finish', () => bridge.finish());
  if (input === null && output === null) bridge.stop();
  return bridge.duplex;
}

function fromPromise(promise) {
  const duplex = new Duplex({ objectMode: true, writable: false, read() {} });
  promise.then(value => {
    if (value !== undefined && value !== null) duplex.push(value);
    duplex.push(null);
  }, failure => destroy(duplex, failure));
  return duplex;
}

/** The function gets what is written as an async iterable, and may yield what is to be read. */
function fromFunction(fn, name) {
  const controller = new (require('internal/web/abort-signal').AbortController)();
  const { signal } = controller;
  let next = Promise.withResolvers();

  async function* written() {
    for (;;) {
      const { chunk, isEnd, callback } = await next.promise;
      next = Promise.withResolvers();
      if (signal.aborted) throw abortErrorOf(signal);
      process.nextTick(callback);
      if (isEnd) return;
      yield chunk;
    }
  }

  function stopInput() {
    controller.abort();
    next.resolve({});
  }

  const write = (chunk, encoding, callback) => next.resolve({ chunk, isEnd: false, callback });
  const final = callback => next.resolve({ isEnd: true, callback });
  const result = fn(written(), { signal });

  if (hasReadableSide(result) && hasWritableSide(result)) return result;
  let duplex;
  if (status.isIterable(result)) {
    duplex = fromIterable(Duplex, result, { write, final });
  } else if (typeof result?.then === 'function') {
    const completion = result.then(value => {
      if (value !== undefined && value !== null) throw invalidReturn('nully', 'body', value);
    }).then(() => null, failure => {
      destroy(duplex, failure);
      return failure;
    });
    duplex = new Duplex({
      objectMode: true,
      readable: false,
      write,
      final: callback => final(() => completion.then(cause => process.nextTick(callback, cause))),
    });
  } else {
    throw invalidReturn('Iterable, AsyncIterable or AsyncFunction', name, result);
  }
  const release = duplex._destroy;
  duplex._destroy = (cause, callback) => {
    stopInput();
    release.call(duplex, cause, callback);
  };
  return duplex;
}

module.exports = { toDuplex };
