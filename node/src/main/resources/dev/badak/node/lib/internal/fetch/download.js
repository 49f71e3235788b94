// Turns the content of a response, a Node stream, into a body: decompressed, and read only as fast
// as the program takes it.
'use strict';

const { onAbort } = require('internal/abort');
const { Body, byteStream, closeByteStream } = require('internal/fetch/body');
const { asCause } = require('internal/fetch/exchange');
const { readables } = require('internal/web/streams/readable-core');
const { PassThrough, finished, pipeline } = require('stream');

/** A body this short frees its connection even if nobody reads it. */
const READ_AHEAD = 64 * 1024;
const MOST_CODINGS = 5;
const KNOWN_CODING = /^(x-gzip|gzip|deflate|br)$/;

/** Like browsers, the decoders accept data that lacks its ending. */
function decoderFor(coding, firstByte) {
  const zlib = require('zlib');
  const { BROTLI_OPERATION_FLUSH, Z_SYNC_FLUSH } = zlib.constants;
  if (coding === 'br') return zlib.createBrotliDecompress({ finishFlush: BROTLI_OPERATION_FLUSH });
  const options = { finishFlush: Z_SYNC_FLUSH };
  if (coding !== 'deflate') return zlib.createGunzip(options);
  // Some servers leave out zlib's wrapper.
  return (firstByte & 0x0f) === 8 ? zlib.createInflate(options) : zlib.createInflateRaw(options);
}

function decoded(source, coding) {
  const output = new PassThrough();
  const endEmpty = () => output.end();
  finished(source.once('end', endEmpty), (error) => error && output.destroy(error));
  source.once('data', (first) => {
    const decoder = decoderFor(coding, first[0]);
    decoder.write(first);
    pipeline(source.off('end', endEmpty), decoder, output, () => {});
  });
  return output.once('close', () => source.destroy());
}

/** In the order in which they must be undone. If any is unknown, the content is left as it is. */
function codingsOf(headers) {
  const codings = headers.get('content-encoding')?.toLowerCase().split(',') ?? [];
  if (codings.length > MOST_CODINGS) throw new Error('too many content-encodings in response');
  const names = codings.map((coding) => coding.trim()).reverse();
  return names.every((name) => KNOWN_CODING.test(name)) ? names : [];
}

function download(content, headers, signal) {
  const source = codingsOf(headers).reduce(decoded, content);
  let controller;
  const stream = byteStream({
    start: (given) => void (controller = given),
    pull: () => void source.resume(),
    cancel: () => void source.destroy(),
  }, READ_AHEAD);
  const core = readables.of(stream);
  source.on('data', (chunk) => {
    if (!core.source.isOpen || chunk.length === 0) return;
    controller.enqueue(new Uint8Array(chunk));
    if (controller.desiredSize <= 0) source.pause();
  });
  source.on('end', () => core.source.isOpen && closeByteStream(controller));
  // It may have failed already, if the fault came in the same packet as the head.
  finished(source, (error) => {
    if (error) controller.error(new TypeError('terminated', { cause: asCause(error) }));
  });
  if (signal) {
    const forget = onAbort(signal, () => {
      controller.error(signal.reason);
      source.destroy();
    });
    core.closed.promise.then(forget, forget);
  }
  return new Body(null, stream);
}

/** Gets rid of content that nobody wants. A little is read, so that the connection can be kept. */
function discard(content) {
  let size = 0;
  content.on('error', () => {}).on('data', (chunk) => {
    size += chunk.length;
    if (size > READ_AHEAD) content.destroy();
  });
  require('timers').setImmediate(() => content.complete || content.destroy());
}

module.exports = { discard, download };
