// Streams of the oldest kind, which only emit 'data' and 'end' and may have `pause` and `resume`.
'use strict';

const { fail } = require('internal/stream/life-cycle');

/** Works on emitters that predate the method, too. */
function prependListener(emitter, name, listener) {
  if (typeof emitter.prependListener === 'function') emitter.prependListener(name, listener);
  else if (!emitter._events?.[name]) emitter.on(name, listener);
  else emitter._events[name] = [listener].concat(emitter._events[name]);
}

/** Stream.prototype.pipe */
function pipeEvents(source, destination, options) {
  let isOver = false;
  function closeWith(method) {
    if (isOver) return;
    isOver = true;
    if (typeof destination[method] === 'function') destination[method]();
  }

  function onData(chunk) {
    if (destination.writable && destination.write(chunk) === false) source.pause?.();
  }

  function onError(failure) {
    disconnect();
    if (this.listenerCount?.('error') === 0) this.emit('error', failure);
  }

  function disconnect() {
    for (const [emitter, name, listener] of links) emitter.removeListener(name, listener);
  }

  const closesDestination = !destination._isStdio && options?.end !== false;
  const links = [
    [source, 'data', onData],
    [destination, 'drain', () => source.readable && source.resume?.()],
    ...closesDestination ? [[source, 'end', () => closeWith('end')]] : [],
    ...closesDestination ? [[source, 'close', () => closeWith('destroy')]] : [],
    [source, 'error', onError],
    [destination, 'error', onError],
    [source, 'end', disconnect],
    [source, 'close', disconnect],
    [destination, 'close', disconnect],
  ];
  for (const [emitter, name, listener] of links) {
    if (name === 'error') prependListener(emitter, name, listener);
    else emitter.on(name, listener);
  }
  destination.emit('pipe', source);
  return destination;
}

/** Readable.prototype.wrap */
function feedFromEvents(readable, source) {
  let isPaused = false;
  source.on('data', chunk => {
    if (readable.push(chunk) || !source.pause) return;
    isPaused = true;
    source.pause();
  });
  source.on('end', () => readable.push(null));
  source.on('error', failure => fail(readable, failure));
  source.on('close', () => readable.destroy());
  source.on('destroy', () => readable.destroy());
  readable._read = () => {
    if (!isPaused || !source.resume) return;
    isPaused = false;
    source.resume();
  };
  for (const name of Object.keys(source)) {
    if (readable[name] === undefined && typeof source[name] === 'function') {
      readable[name] = source[name].bind(source);
    }
  }
  return readable;
}

/** Readable.wrap */
function wrap(source, options) {
  const Readable = require('internal/stream/readable');
  return new Readable({
    objectMode: source.readableObjectMode ?? source.objectMode ?? true,
    ...options,
    destroy(failure, callback) {
      require('internal/stream/teardown').destroy(source, failure);
      callback(failure);
    },
  }).wrap(source);
}

module.exports = { feedFromEvents, pipeEvents, prependListener, wrap };
