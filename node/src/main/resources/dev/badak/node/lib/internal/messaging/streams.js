// Transfer of web streams. The stream stays where it is, and is piped to or from a channel whose
// other end leaves. The readable side says 'pull'; the writable side answers with a 'chunk' or with
// 'close'; either may say 'error'.
'use strict';

const ports = require('binding/port');
const { isWorker } = require('binding/thread');
const { ReadableStream, TransformStream, WritableStream } = require('stream/web');

/**
 * Listens to one end. The result's `wait` gives a promise that its `wake` fulfils. Meanwhile the
 * thread stays alive, unless it is the main thread and has given the stream away.
 */
function connect(handle, isTaker, onWord, onError) {
  let wake;
  const link = {
    wait() {
      ports.setRef(handle, isTaker || isWorker);
      return new Promise((resolve) => (wake = resolve));
    },
    wake() {
      ports.setRef(handle, false);
      wake?.();
    },
    /** Sends a last word. A reason that cannot be cloned is replaced by the error that says so. */
    finish(word, reason) {
      try {
        ports.send(handle, [word, reason]);
      } catch (error) {
        ports.send(handle, [word, error]);
      }
      link.hangUp();
    },
    hangUp() {
      isOver = true;
      ports.close(handle);
      link.wake();
    },
  };
  let isOver = false;
  ports.listen(handle, (event, message) => {
    if (isOver) return;
    if (event === 'message' && message[0] !== 'error') return onWord(...message);
    if (event === 'close') onError(new DOMException('The other side is gone', 'AbortError'));
    else onError(event === 'message' ? message[1] : message);
    link.hangUp();
  });
  ports.setStarted(handle, true);
  return link;
}

function readableOver(handle, isTaker) {
  let link;
  const source = {
    start(controller) {
      const onWord = (word, chunk) => {
        if (word === 'close') {
          controller.close();
          return link.hangUp();
        }
        controller.enqueue(chunk);
        link.wake();
      };
      link = connect(handle, isTaker, onWord, (reason) => controller.error(reason));
    },
    pull() {
      ports.send(handle, ['pull']);
      return link.wait();
    },
    cancel: (reason) => link.finish('error', reason),
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}

function writableOver(handle, isTaker) {
  let link;
  // The first chunk may go unasked.
  let credit = 1;
  let failure;
  return new WritableStream({
    start(controller) {
      const onPull = () => {
        credit++;
        link.wake();
      };
      link = connect(handle, isTaker, onPull, (reason) => {
        failure = { reason };
        controller.error(reason);
      });
    },
    async write(chunk) {
      if (credit === 0) await link.wait();
      if (failure) throw failure.reason;
      credit--;
      try {
        ports.send(handle, ['chunk', chunk]);
      } catch (error) {
        link.finish('error', error);
        throw error;
      }
    },
    close: () => link.finish('close'),
    abort: (reason) => link.finish('error', reason),
  });
}

// A pipe's failure has already reached both streams.
const ignore = () => {};

function giveReadable(stream) {
  const [near, far] = ports.createPair();
  stream.pipeTo(writableOver(near, false)).catch(ignore);
  return far;
}

function giveWritable(stream) {
  const [near, far] = ports.createPair();
  readableOver(near, false).pipeTo(stream).catch(ignore);
  return far;
}

/** For each class: what stands for one in a message, and what makes one of that. */
module.exports = {
  ReadableStream: { give: giveReadable, take: (handle) => readableOver(handle, true) },
  WritableStream: { give: giveWritable, take: (handle) => writableOver(handle, true) },
  TransformStream: {
    give: ({ readable, writable }) => [giveReadable(readable), giveWritable(writable)],
    take: ([readable, writable]) =>
      Object.defineProperties(new TransformStream(), {
        readable: { value: readableOver(readable, true) },
        writable: { value: writableOver(writable, true) },
      }),
  },
};
