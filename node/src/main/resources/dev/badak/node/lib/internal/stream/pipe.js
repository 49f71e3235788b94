// readable.pipe and unpipe. The destination may be any emitter that has `write`.
'use strict';

const { prependListener } = require('internal/stream/legacy');
const { fail } = require('internal/stream/life-cycle');

function isWaitingFor(state, destination) {
  const full = state.awaitDrainWriters;
  return state.multiAwaitDrain ? full.has(destination) : full === destination;
}

/** Whether the destination is one of the two that stay open for the whole program. */
function isStandardOutput(destination) {
  return (destination.fd === 1 && destination === process.stdout) ||
      (destination.fd === 2 && destination === process.stderr);
}

function pipe(source, destination, options) {
  const state = source._readableState;
  if (state.pipes.length === 1 && !state.multiAwaitDrain) {
    state.multiAwaitDrain = true;
    state.awaitDrainWriters = new Set(state.awaitDrainWriters ? [state.awaitDrainWriters] : []);
  }
  state.pipes.push(destination);

  let isConnected = true;
  let hearsDrain = false;

  function onData(chunk) {
    try {
      if (destination.write(chunk) === false) waitForDrain();
    } catch (failure) {
      if (typeof destination.destroy !== 'function') throw failure;
      destination.destroy(failure);
    }
  }

  function waitForDrain() {
    // The write itself may have ended the pipe, and then no 'drain' would lift a pause.
    if (!isConnected) return;
    if (state.pipes.includes(destination)) {
      if (state.multiAwaitDrain) state.awaitDrainWriters.add(destination);
      else state.awaitDrainWriters = destination;
    }
    source.pause();
    if (!hearsDrain) destination.on('drain', onDrain);
    hearsDrain = true;
  }

  function onDrain() {
    if (state.multiAwaitDrain) state.awaitDrainWriters.delete(destination);
    else if (state.awaitDrainWriters === destination) state.awaitDrainWriters = null;
    const isAnyFull = state.multiAwaitDrain
      ? state.awaitDrainWriters.size > 0
      : state.awaitDrainWriters !== null;
    if (!isAnyFull && source.listenerCount('data') > 0) source.resume();
  }

  function onEnd() {
    if (options?.end === false || isStandardOutput(destination)) disconnect();
    else destination.end();
  }

  function onError(failure) {
    disconnect();
    destination.removeListener('error', onError);
    // This listener must not make an error count as handled.
    if (destination.listenerCount('error') > 0) return;
    const side = destination._writableState || destination._readableState;
    if (side && !side.errorEmitted) fail(destination, failure);
    else destination.emit('error', failure);
  }

  function onDone() {
    destination.removeListener('close', onDone);
    destination.removeListener('finish', onDone);
    disconnect();
  }

  function disconnect() {
    source.unpipe(destination);
  }

  /** One 'unpipe' undoes one `pipe`, even if the same two streams were joined twice. */
  function onUnpipe(from, ticket) {
    if (from !== source || ticket?.hasUnpiped !== false) return;
    ticket.hasUnpiped = true;
    isConnected = false;
    destination.removeListener('close', onDone);
    destination.removeListener('finish', onDone);
    destination.removeListener('drain', onDrain);
    destination.removeListener('error', onError);
    destination.removeListener('unpipe', onUnpipe);
    source.removeListener('end', onEnd);
    source.removeListener('data', onData);
    if (hearsDrain && isWaitingFor(state, destination)) onDrain();
  }

  if (state.endEmitted) process.nextTick(onEnd);
  else source.once('end', onEnd);
  destination.on('unpipe', onUnpipe);
  source.on('data', onData);
  prependListener(destination, 'error', onError);
  destination.on('close', onDone);
  destination.on('finish', onDone);
  destination.emit('pipe', source);
  if (destination.writableNeedDrain === true) waitForDrain();
  else if (!state.flowing) source.resume();
  return destination;
}

function unpipe(source, destination) {
  const state = source._readableState;
  let removed = state.pipes;
  if (destination) {
    const index = state.pipes.indexOf(destination);
    removed = index < 0 ? [] : state.pipes.splice(index, 1);
  } else {
    state.pipes = [];
  }
  if (removed.length > 0 && state.pipes.length === 0) source.pause();
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
  return source;
}

module.exports = { pipe, unpipe };
