// Copies an iterable into a writable stream, with backpressure, and calls `done` with the outcome.
'use strict';

const { combine } = require('internal/stream/errors');
const { finished } = require('internal/stream/finished');

async function pumpToNode(iterable, writable, ends, done) {
  let failure = null;
  let isOver = false;
  let wake = null;

  async function waitForRoom() {
    if (!failure && !isOver) {
      await new Promise(resolve => {
        wake = resolve;
      });
    }
    if (failure) throw failure;
  }

  const onDrain = () => wake?.();
  writable.on('drain', onDrain);
  const stopWatching = finished(writable, { readable: false }, cause => {
    failure = cause;
    isOver = true;
    onDrain();
  });
  try {
    if (writable.writableNeedDrain) await waitForRoom();
    for await (const chunk of iterable) {
      if (!writable.write(chunk)) await waitForRoom();
    }
    if (ends) {
      writable.end();
      await waitForRoom();
    }
    done();
  } catch (thrown) {
    done(combine(failure, thrown));
  } finally {
    stopWatching();
    writable.removeListener('drain', onDrain);
  }
}

async function pumpToWeb(iterable, writable, ends, done) {
  let writer;
  try {
    writer = writable.getWriter();
    for await (const chunk of iterable) {
      await writer.ready;
      // A failed write also rejects `ready`, which is where it is noticed.
      writer.write(chunk).catch(() => {});
    }
    await writer.ready;
    if (ends) await writer.close();
  } catch (failure) {
    await writer?.abort(failure).catch(() => {});
    done(failure);
    return;
  }
  done();
}

module.exports = { pumpToNode, pumpToWeb };
