// ReadableStream: its public face.
'use strict';

const { invalidValue, typeError } = require('binding/errors');
const { requireSignal } = require('internal/abort');
const { defineInterface, invalidState, toDictionary } = require('internal/web/interface');
const { ReadableCore, readables } = require('internal/web/streams/readable-core');
const readers = require('internal/web/streams/readers');
const { attempt, defineNodeView, ignore, requireUnderlying, toStrategy } =
    require('internal/web/streams/support');

function sourceFor(core, underlying, strategy) {
  const { type } = requireUnderlying('source', underlying);
  if (type === undefined) {
    const { ValueSource } = require('internal/web/streams/value-source');
    return new ValueSource(core, underlying, toStrategy(strategy, 1));
  }
  if (`${type}` !== 'bytes') throw invalidValue('source.type', type);
  const { ByteSource } = require('internal/web/streams/byte-source');
  return new ByteSource(core, underlying, toStrategy(strategy, 0));
}

/** Throws for bad arguments, which its two callers report differently. */
function startPipe(source, name, destination, options) {
  const { writables } = require('internal/web/streams/writable-core');
  const sink = writables.ofArgument(name, destination);
  const { preventAbort, preventCancel, preventClose, signal } = toDictionary('options', options);
  requireSignal('options.signal', signal);
  if (source.lock !== null) throw invalidState('The ReadableStream is locked');
  if (sink.lock !== null) throw invalidState('The WritableStream is locked');
  return require('internal/web/streams/pipe').pipe(
      source, sink, { preventAbort, preventCancel, preventClose, signal });
}

function asyncIteratorOf(iterable) {
  if (typeof iterable?.[Symbol.asyncIterator] === 'function') {
    return requireIteratorObject(iterable[Symbol.asyncIterator]());
  }
  if (typeof iterable?.[Symbol.iterator] !== 'function') {
    const shown = require('util').inspect(iterable);
    throw typeError('ERR_ARG_NOT_ITERABLE', `${shown} must be iterable`);
  }
  const iterator = requireIteratorObject(iterable[Symbol.iterator]());
  return {
    async next() {
      const { done, value } = requireIteratorObject(iterator.next());
      return { done, value: await value };
    },
    return: reason => iterator.return ? iterator.return(reason) : {},
  };
}

function requireIteratorObject(value) {
  if (Object(value) !== value) throw invalidState('An iterator and its results must be objects');
  return value;
}

class ReadableStream {
  constructor(source = {}, strategy = undefined) {
    sourceFor(new ReadableCore(this), source, strategy).start();
  }

  static from(iterable) {
    const iterator = asyncIteratorOf(iterable);
    return new ReadableStream({
      async pull(controller) {
        const step = requireIteratorObject(await iterator.next());
        if (step.done) controller.close();
        else controller.enqueue(step.value);
      },
      async cancel(reason) {
        if (iterator.return === undefined || iterator.return === null) return;
        requireIteratorObject(await iterator.return(reason));
      },
    }, { highWaterMark: 0 });
  }

  get locked() {
    return readables.of(this).lock !== null;
  }

  cancel(reason = undefined) {
    return attempt(() => readables.of(this).requireUnlocked().cancel(reason));
  }

  getReader(options = undefined) {
    readables.of(this);
    const { mode } = toDictionary('options', options);
    if (mode === undefined) return new readers.ReadableStreamDefaultReader(this);
    if (`${mode}` !== 'byob') throw invalidValue('options.mode', mode);
    return new readers.ReadableStreamBYOBReader(this);
  }

  pipeThrough(transform, options = undefined) {
    const core = readables.of(this);
    const readable = transform?.readable;
    readables.ofArgument('transform.readable', readable);
    startPipe(core, 'transform.writable', transform.writable, options).catch(ignore);
    return readable;
  }

  pipeTo(destination, options = undefined) {
    return attempt(() => startPipe(readables.of(this), 'destination', destination, options));
  }

  tee() {
    return require('internal/web/streams/tee').tee(readables.of(this), false);
  }

  values(options = undefined) {
    return readers.iterate(readables.of(this), !!toDictionary('options', options).preventCancel);
  }
}
defineInterface(ReadableStream, stream => {
  const { lock, state, source } = readables.of(stream);
  return { locked: lock !== null, state, supportsBYOB: 'readInto' in source };
});
Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, {
  value: ReadableStream.prototype.values,
  writable: true,
  configurable: true,
});
defineNodeView(ReadableStream, readables, {
  disturbed: core => core.isDisturbed,
  readable: core => core.state === 'readable',
});

module.exports = { ReadableStream };
