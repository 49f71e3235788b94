// The `stream` module. Each member loads when it is first read.
'use strict';

const { defineLazy } = require('binding/lazy');
const { Stream, getDefaultHighWaterMark, setDefaultHighWaterMark, viewAsBuffer } =
    require('internal/stream/base');

function exportFrom(part, ...names) {
  for (const name of names) defineLazy(Stream, name, () => require(part)[name]);
}

exportFrom(
    'internal/stream/status', 'isDestroyed', 'isDisturbed', 'isErrored', 'isReadable',
    'isWritable');
defineLazy(Stream, 'Readable', () => require('internal/stream/readable'));
defineLazy(Stream, 'Writable', () => require('internal/stream/writable'));
defineLazy(Stream, 'Duplex', () => require('internal/stream/duplex'));
exportFrom('internal/stream/transform', 'Transform', 'PassThrough');
exportFrom('internal/stream/duplex-pair', 'duplexPair');
exportFrom('internal/stream/pipeline', 'pipeline');
exportFrom('internal/stream/teardown', 'addAbortSignal', 'destroy');
exportFrom('internal/stream/finished', 'finished');
exportFrom('internal/stream/compose', 'compose');
defineLazy(Stream, 'promises', () => require('stream/promises'));

module.exports = Object.assign(Stream, {
  setDefaultHighWaterMark,
  getDefaultHighWaterMark,
  Stream,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: value => require('util/types').isUint8Array(value),
  _uint8ArrayToBuffer: viewAsBuffer,
});
