// A zlib stream as the two sides of a CompressionStream or DecompressionStream.
'use strict';

const { invalidType } = require('binding/errors');
const { BINARY, asBuffer } = require('internal/zlib/formats');
const { ReadableStream, WritableStream } = require('stream/web');
const zlib = require('zlib');

/** The standard makes every fault in the data a TypeError. */
function asTypeError(cause) {
  return Object.assign(new TypeError(cause.message, { cause }), { code: cause.code });
}

function sidesOf(className) {
  const codec = new zlib[className]({ rejectGarbageAfterEnd: true });
  let reading;
  let writing;
  const failed = Promise.withResolvers();
  failed.promise.catch(() => {});
  const fail = (reason) => {
    codec.destroy();
    reading.error(reason);
    writing.error(reason);
    failed.reject(reason);
  };
  const unlessFailed = (start) =>
    new Promise((resolve, reject) => {
      start((error) => (error ? failed.promise.catch(reject) : resolve()));
    });

  const readable = new ReadableStream({
    start: (controller) => (reading = controller),
    pull: () => void codec.resume(),
    cancel: fail,
  });
  const writable = new WritableStream({
    start: (controller) => (writing = controller),
    write(chunk) {
      const bytes = asBuffer(chunk);
      if (!bytes) fail(invalidType('chunk', BINARY, chunk));
      return unlessFailed((done) => codec.write(bytes ?? '', done));
    },
    close: () => unlessFailed((done) => codec.end(done)),
    abort: fail,
  });

  codec.on('data', (piece) => {
    reading.enqueue(new Uint8Array(piece));
    if (reading.desiredSize <= 0) codec.pause();
  });
  codec.on('end', () => reading.close());
  codec.on('error', (error) => fail(asTypeError(error)));
  return { readable, writable };
}

module.exports = { sidesOf };
