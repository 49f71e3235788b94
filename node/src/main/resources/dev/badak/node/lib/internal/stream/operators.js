// Readable's map, filter, reduce and the like. Each takes the stream as its first argument.
'use strict';

const { outOfRange, requireFunction, requireInteger, requireObject, typeError } =
    require('binding/errors');
const { abortErrorOf, requireSignal } = require('internal/abort');
const Queue = require('internal/queue');
const Readable = require('internal/stream/readable');
const { AbortController, AbortSignal } = require('internal/web/abort-signal');

/** A result that puts nothing in the output. */
const NOTHING = Symbol('nothing');

function signalIn(options) {
  if (options === undefined || options === null) return undefined;
  return requireSignal('options.signal', requireObject('options', options).signal ?? undefined);
}

function stopIfAborted(signal) {
  if (signal?.aborted) throw abortErrorOf(signal);
}

/** A place where one task sleeps until another has changed something. */
class Bell {
  #wake = null;

  wait() {
    return new Promise(resolve => {
      this.#wake = resolve;
    });
  }

  ring() {
    this.#wake?.();
    this.#wake = null;
  }
}

/** The results of `fn` in the order of the input, with several calls under way if allowed. */
function mapped(stream, fn, options) {
  requireFunction('fn', fn);
  const signal = signalIn(options);
  const concurrency =
      requireInteger('options.concurrency', Math.floor(options?.concurrency ?? 1), 1);
  const lookAhead = requireInteger(
      'options.highWaterMark', Math.floor(options?.highWaterMark ?? concurrency - 1), 0);
  return mapInOrder(stream, fn, signal, concurrency, concurrency + lookAhead);
}

async function* mapInOrder(stream, fn, outerSignal, concurrency, capacity) {
  const signal = AbortSignal.any(outerSignal ? [outerSignal] : []);
  const results = new Queue();
  const producer = new Bell();
  const consumer = new Bell();
  let running = 0;
  let acceptsInput = true;
  let isInputOver = false;

  function track(result) {
    const settled = () => {
      running--;
      producer.ring();
    };
    running++;
    result.then(settled, () => {
      acceptsInput = false;
      settled();
    });
    results.push(result);
    consumer.ring();
  }

  async function produce() {
    try {
      for await (const chunk of stream) {
        if (!acceptsInput) break;
        stopIfAborted(signal);
        track(Promise.try(fn, chunk, { signal }));
        while (acceptsInput && (running >= concurrency || results.length >= capacity)) {
          await producer.wait();
        }
      }
    } catch (failure) {
      track(Promise.reject(failure));
    }
    isInputOver = true;
    consumer.ring();
  }

  produce();
  try {
    while (results.length > 0 || !isInputOver) {
      if (results.length === 0) {
        await consumer.wait();
        continue;
      }
      const value = await results.first();
      stopIfAborted(signal);
      if (value !== NOTHING) yield value;
      results.shift();
      producer.ring();
    }
  } finally {
    acceptsInput = false;
    producer.ring();
  }
}

function filtered(stream, fn, options) {
  requireFunction('fn', fn);
  const choose = async (chunk, context) => await fn(chunk, context) ? chunk : NOTHING;
  return mapped(stream, choose, options);
}

async function* flattened(groups) {
  for await (const group of groups) yield* group;
}

function toCount(given) {
  const count = Number(given) || 0;
  if (count < 0) throw outOfRange('number', '>= 0', count);
  return count;
}

async function* sliced(stream, skipped, wanted, signal) {
  stopIfAborted(signal);
  let index = 0;
  for await (const chunk of stream) {
    stopIfAborted(signal);
    if (index >= skipped && index < wanted) yield chunk;
    if (++index >= wanted) return;
  }
}

async function find(stream, fn, options) {
  for await (const chunk of filtered(stream, fn, options)) return chunk;
  return undefined;
}

async function some(stream, fn, options) {
  const matches = filtered(stream, fn, options);
  const { done } = await matches.next();
  await matches.return();
  return !done;
}

async function every(stream, fn, options) {
  requireFunction('fn', fn);
  return !await some(stream, async (chunk, context) => !await fn(chunk, context), options);
}

async function forEach(stream, fn, options) {
  requireFunction('fn', fn);
  await some(stream, async (chunk, context) => {
    await fn(chunk, context);
    return false;
  }, options);
}

async function toArray(stream, options) {
  const signal = signalIn(options);
  const chunks = [];
  for await (const chunk of stream) {
    stopIfAborted(signal);
    chunks.push(chunk);
  }
  return chunks;
}

async function reduce(stream, reducer, ...rest) {
  requireFunction('reducer', reducer);
  const outerSignal = signalIn(rest[1]);
  if (outerSignal?.aborted) {
    await require('stream/promises').finished(stream.destroy(abortErrorOf(outerSignal)));
    throw abortErrorOf(outerSignal);
  }
  const own = new AbortController();
  const signal = AbortSignal.any(outerSignal ? [outerSignal, own.signal] : [own.signal]);
  let total = rest.length > 0 ? rest[0] : NOTHING;
  try {
    for await (const chunk of stream) {
      stopIfAborted(outerSignal);
      total = total === NOTHING ? chunk : await reducer(total, chunk, { signal });
    }
  } finally {
    own.abort();
  }
  if (total !== NOTHING) return total;
  throw typeError('ERR_MISSING_ARGS', 'Reduce of an empty stream requires an initial value');
}

module.exports = {
  map: (stream, fn, options) => Readable.from(mapped(stream, fn, options)),
  filter: (stream, fn, options) => Readable.from(filtered(stream, fn, options)),
  flatMap: (stream, fn, options) => Readable.from(flattened(mapped(stream, fn, options))),
  drop: (stream, count, options) =>
    Readable.from(sliced(stream, toCount(count), Infinity, signalIn(options))),
  take: (stream, count, options) =>
    Readable.from(sliced(stream, 0, toCount(count), signalIn(options))),
  every,
  find,
  forEach,
  reduce,
  some,
  toArray,
};
