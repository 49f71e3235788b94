// TransformStream: a writable whose chunks wait until the readable wants more.
'use strict';

const { brand, defineInterface, illegalConstructor, invalidState, toDictionary } =
    require('internal/web/interface');
const { ReadableStream } = require('internal/web/streams/readable');
const { readables } = require('internal/web/streams/readable-core');
const { attempt, badRange, methodOf, requireUnderlying } = require('internal/web/streams/support');
const { WritableStream } = require('internal/web/streams/writable');
const { writables } = require('internal/web/streams/writable-core');

const transforms = brand('TransformStream');
const controlled = brand('TransformStreamDefaultController');

class TransformCore {
  constructor(stream, transformer, writableStrategy, readableStrategy) {
    this.stream = transforms.attach(stream, this);
    this.onCancel = methodOf(transformer, 'transformer', 'cancel');
    this.onFlush = methodOf(transformer, 'transformer', 'flush');
    const onStart = methodOf(transformer, 'transformer', 'start');
    this.onTransform =
        methodOf(transformer, 'transformer', 'transform') ?? (chunk => this.enqueue(chunk));
    this.controller =
        controlled.attach({ __proto__: TransformStreamDefaultController.prototype }, this);
    this.hasBackpressure = true;
    /** Resolves when `hasBackpressure` is next set. */
    this.change = Promise.withResolvers();
    /** The outcome of the one ending, by flush or by cancel, that a transformer gets. */
    this.ending = null;

    const started = Promise.withResolvers();
    this.input = writables.of(new WritableStream({
      start: () => started.promise,
      write: chunk => this.write(chunk),
      close: () => this.close(),
      abort: reason => this.abort(reason),
    }, writableStrategy));
    const { highWaterMark = 0, size } = toDictionary('readableStrategy', readableStrategy);
    this.output = readables.of(new ReadableStream({
      start: () => started.promise,
      pull: () => this.setBackpressure(false),
      cancel: reason => this.cancel(reason),
    }, { highWaterMark, size }));
    started.resolve(onStart?.(this.controller));
  }

  setBackpressure(hasBackpressure) {
    this.change.resolve();
    this.change = Promise.withResolvers();
    this.hasBackpressure = hasBackpressure;
    return this.change.promise;
  }

  enqueue(chunk) {
    const { source } = this.output;
    if (!source.isOpen) throw invalidState('Unable to enqueue');
    try {
      source.enqueue(chunk);
    } catch (failure) {
      this.failInput(failure);
      throw this.output.reason;
    }
    if (!source.wantsMore && !this.hasBackpressure) this.setBackpressure(true);
  }

  fail(reason) {
    this.output.failIfOpen(reason);
    this.failInput(reason);
  }

  failInput(reason) {
    this.onCancel = this.onFlush = undefined;
    this.input.failIfOpen(reason);
    if (this.hasBackpressure) this.setBackpressure(false);
  }

  write(chunk) {
    if (!this.hasBackpressure) return this.transform(chunk);
    return this.change.promise.then(() => {
      if (this.input.state === 'erroring') throw this.input.reason;
      return this.transform(chunk);
    });
  }

  transform(chunk) {
    // A write can race with the cancelling of the readable, after which it has nowhere to go.
    if (this.ending !== null) return this.ending;
    return attempt(() => this.onTransform(chunk, this.controller)).catch(failure => {
      this.fail(failure);
      throw failure;
    });
  }

  /** Runs the transformer's last callback, and then tells the side that is still open. */
  end(callback, argument, openSide, onSuccess, onFailure) {
    if (this.ending !== null) return this.ending;
    const { promise, resolve, reject } = Promise.withResolvers();
    this.ending = promise;
    attempt(() => callback?.(argument)).then(() => {
      if (openSide.state === 'errored') {
        reject(openSide.reason);
      } else {
        onSuccess();
        resolve();
      }
    }, failure => {
      onFailure(failure);
      reject(failure);
    });
    return promise;
  }

  close() {
    const { source } = this.output;
    return this.end(this.onFlush, this.controller, this.output, () => source.close(), source.fail);
  }

  abort(reason) {
    const { source } = this.output;
    return this.end(this.onCancel, reason, this.output, () => source.fail(reason), source.fail);
  }

  cancel(reason) {
    const failInput = cause => this.failInput(cause);
    return this.end(this.onCancel, reason, this.input, () => failInput(reason), failInput);
  }
}

class TransformStream {
  constructor(transformer = {}, writableStrategy = undefined, readableStrategy = undefined) {
    requireUnderlying('transformer', transformer);
    for (const name of ['readableType', 'writableType']) {
      if (transformer[name] !== undefined) throw badRange(`transformer.${name}`, transformer[name]);
    }
    new TransformCore(this, transformer, writableStrategy, readableStrategy);
  }

  get readable() {
    return transforms.of(this).output.stream;
  }

  get writable() {
    return transforms.of(this).input.stream;
  }
}
defineInterface(TransformStream, stream => {
  const { output, input, hasBackpressure } = transforms.of(stream);
  return { readable: output.stream, writable: input.stream, backpressure: hasBackpressure };
});

class TransformStreamDefaultController {
  constructor() {
    throw illegalConstructor();
  }

  get desiredSize() {
    return controlled.of(this).output.source.desiredSize;
  }

  enqueue(chunk = undefined) {
    controlled.of(this).enqueue(chunk);
  }

  error(reason = undefined) {
    controlled.of(this).fail(reason);
  }

  terminate() {
    const core = controlled.of(this);
    core.output.source.close();
    core.failInput(invalidState('TransformStream has been terminated'));
  }
}
defineInterface(
    TransformStreamDefaultController, controller => ({ stream: controlled.of(controller).stream }));

module.exports = { TransformStream, TransformStreamDefaultController };
