// stream.pipeline: joins streams, iterables and functions, and tears all down if one fails.
'use strict';

const { error, invalidType, requireFunction } = require('binding/errors');
const { abortErrorOf, addAbortListener, requireSignal } = require('internal/abort');
const { PREMATURE_CLOSE, alreadyDestroyed, invalidReturn, missingStreams, prematureClose } =
    require('internal/stream/errors');
const { finished } = require('internal/stream/finished');
const { pumpToNode, pumpToWeb } = require('internal/stream/pump');
const status = require('internal/stream/status');
const { destroy } = require('internal/stream/teardown');

const { hasReadableSide, isIterable, isNodeStream, isWebTransform } = status;

/** Whether an error is likely to be only the echo of another. */
function isSymptom(failure) {
  return failure.code === PREMATURE_CLOSE || failure.name === 'AbortError';
}

function toDuplex(stage) {
  return require('internal/stream/duplex').from(stage);
}

/** Nothing touches the stream until the first chunk is asked for. */
async function* chunksOfLegacy(stream) {
  yield* require('internal/stream/iteration').iterate(stream);
}

function toIterable(output) {
  if (isIterable(output)) return output;
  if (hasReadableSide(output)) return chunksOfLegacy(output);
  throw invalidType('val', 'an instance of Readable, Iterable, or AsyncIterable', output);
}

class Pipeline {
  #callback;
  #unfinishedJobs = 0;
  #failure = undefined;
  #value = undefined;
  #destroyers = [];
  /** These free a last stream that is readable, and so may be used further. */
  #releasers = [];
  #controller = null;
  #signalLink;

  constructor(signal, callback) {
    this.#callback = callback;
    this.#signalLink = signal && addAbortListener(signal, () => this.#fail(abortErrorOf(signal)));
  }

  /** Returns the last stream. */
  connect(stages, endsLast) {
    let output;
    stages.forEach((stage, index) => {
      const isLast = index === stages.length - 1;
      const ends = !isLast || endsLast;
      if (isNodeStream(stage)) {
        if (stages[index + 1]?.closed || stages[index + 1]?.destroyed) {
          throw error('ERR_STREAM_UNABLE_TO_PIPE', 'Cannot pipe to a closed or destroyed stream');
        }
        this.#supervise(stage, index === 0, isLast, ends);
      }
      if (index === 0) output = this.#open(stage);
      else if (typeof stage === 'function') output = this.#apply(stage, output, index, isLast);
      else output = this.#feed(stage, output, isLast, ends);
    });
    return output;
  }

  #context() {
    this.#controller ??= new (require('internal/web/abort-signal').AbortController)();
    return { signal: this.#controller.signal };
  }

  /** Returns the function that ends the job. */
  #startJob() {
    this.#unfinishedJobs++;
    return failure => {
      const isLastJob = --this.#unfinishedJobs === 0;
      if (failure || this.#failure || isLastJob) this.#fail(failure);
      if (!isLastJob) return;
      if (!this.#failure) for (const release of this.#releasers) release();
      process.nextTick(this.#callback, this.#failure, this.#value);
    };
  }

  /** Stops whatever still runs. Success passes through here too, with no error. */
  #fail(failure) {
    if (failure && (!this.#failure || isSymptom(this.#failure))) this.#failure = failure;
    while (this.#destroyers.length > 0) this.#destroyers.shift()(this.#failure);
    this.#signalLink?.[Symbol.dispose]();
    this.#controller?.abort();
  }

  #supervise(stream, isFirst, isLast, ends) {
    const releasers = isLast && status.isReadable(stream) ? this.#releasers : [];
    if (ends) releasers.push(this.#destroyAtEnd(stream, { readable: !isLast, writable: !isFirst }));
    const onError = failure => {
      if (failure && !isSymptom(failure)) this.#fail(failure);
    };
    stream.on('error', onError);
    releasers.push(() => stream.removeListener('error', onError));
  }

  /** Spares a stream whose `sides` have completed. */
  #destroyAtEnd(stream, sides) {
    let isDone = false;
    stream.on('close', () => {
      isDone = true;
    });
    this.#destroyers.push(failure => {
      if (!isDone) destroy(stream, failure || alreadyDestroyed('pipe'));
    });
    return finished(stream, sides, failure => {
      isDone = !failure;
    });
  }

  #open(stage) {
    if (typeof stage !== 'function') {
      const isUsable = isIterable(stage) || hasReadableSide(stage) || isWebTransform(stage);
      return isUsable ? stage : toDuplex(stage);
    }
    const output = stage(this.#context());
    if (isIterable(output)) return output;
    throw invalidReturn('Iterable, AsyncIterable or Stream', 'source', output);
  }

  #apply(stage, input, index, isLast) {
    const output =
        stage(toIterable(isWebTransform(input) ? input.readable : input), this.#context());
    if (isLast) return this.#collect(output);
    if (status.isAsyncIterable(output)) return output;
    throw invalidReturn('AsyncIterable', `transform[${index - 1}]`, output);
  }

  /** Gives the result of a last function the form of a stream. */
  #collect(output) {
    const stream = new (require('internal/stream/transform').PassThrough)({ objectMode: true });
    const then = output?.then;
    if (typeof then === 'function') {
      const endJob = this.#startJob();
      then.call(output, value => {
        this.#value = value;
        stream.end(value);
        endJob();
      }, failure => endJob(failure || prematureClose()));
    } else if (status.isAsyncIterable(output) || isWebTransform(output)) {
      pumpToNode(isWebTransform(output) ? output.readable : output, stream, true, this.#startJob());
    } else {
      throw invalidReturn('AsyncIterable or Promise', 'destination', output);
    }
    // The callback gets the error; whoever reads this stream may listen for it too.
    const absorb = () => {};
    stream.on('error', absorb);
    this.#releasers.push(() => stream.removeListener('error', absorb));
    this.#destroyers.push(failure => failure && destroy(stream, failure));
    return stream;
  }

  #feed(stage, previous, isLast, ends) {
    const input = isWebTransform(previous) ? previous.readable : previous;
    if (status.isWebStream(stage)) {
      const writable = isWebTransform(stage) ? stage.writable : stage;
      pumpToWeb(toIterable(input), writable, ends, this.#startJob());
    } else if (!isNodeStream(stage)) {
      const duplex = toDuplex(stage);
      this.#supervise(duplex, false, isLast, ends);
      return this.#feed(duplex, input, isLast, ends);
    } else if (hasReadableSide(input)) {
      const release = this.#pipe(input, stage, ends);
      if (isLast && status.isReadable(stage)) this.#releasers.push(release);
    } else {
      pumpToNode(toIterable(input), stage, ends, this.#startJob());
    }
    return stage;
  }

  #pipe(source, destination, ends) {
    const endSourceJob = this.#startJob();
    const endDestinationJob = this.#startJob();
    let hasEnded = false;
    function endDestination() {
      hasEnded = true;
      destination.end();
    }

    destination.on('close', () => {
      if (!hasEnded) this.#fail(prematureClose());
    });
    source.pipe(destination, { end: false });
    if (!ends) endDestinationJob();
    else if (status.hasEnded(source)) process.nextTick(endDestination);
    else source.once('end', endDestination);

    finished(source, { readable: true, writable: false }, failure => {
      const state = source._readableState;
      // Some sources close as soon as they have pushed their end, with data still to deliver.
      if (failure?.code === PREMATURE_CLOSE && state?.ended && !state.errored &&
          !state.errorEmitted) {
        source.once('end', endSourceJob).once('error', endSourceJob);
      } else {
        endSourceJob(failure);
      }
    });
    return finished(destination, { readable: false, writable: true }, failure => {
      if (ends) endDestinationJob(failure);
      else if (failure) this.#fail(failure);
    });
  }
}

function runPipeline(given, options, callback) {
  const stages = given.length === 1 && Array.isArray(given[0]) ? given[0] : given;
  if (stages.length < 2) throw missingStreams();
  const signal = requireSignal('options.signal', options.signal);
  return new Pipeline(signal, callback).connect(stages, options.end !== false);
}

function pipeline(...stages) {
  const callback = requireFunction('streams[stream.length - 1]', stages.pop());
  let isReported = false;
  return runPipeline(stages, {}, (failure, value) => {
    if (isReported) return;
    isReported = true;
    callback(failure, value);
  });
}

Object.defineProperty(pipeline, Symbol.for('nodejs.util.promisify.custom'), {
  enumerable: true,
  get: () => require('stream/promises').pipeline,
});

module.exports = { pipeline, runPipeline };
