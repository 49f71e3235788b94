// stream.compose: a pipeline behind one Duplex.
'use strict';

const { invalidValue, requireObject } = require('binding/errors');
const { requireSignal } = require('internal/abort');
const Bridge = require('internal/stream/bridge');
const { toDuplex } = require('internal/stream/duplex-from');
const { missingStreams } = require('internal/stream/errors');
const { finished } = require('internal/stream/finished');
const { pipeline } = require('internal/stream/pipeline');
const { isNodeStream, isReadable, isWebStream, isWebTransform, isWritable } =
    require('internal/stream/status');
const { addAbortSignal } = require('internal/stream/teardown');

function canRead(stage) {
  return isReadable(stage) || isWebTransform(stage);
}

function canWrite(stage) {
  return isWritable(stage) || isWebTransform(stage);
}

function compose(...given) {
  if (given.length === 0) throw missingStreams();
  if (given.length === 1) return toDuplex(given[0], 'body');
  const last = given.length - 1;
  const stages = given.map((original, index) => {
    const isOuter = index === 0 || index === last;
    const isConverted = isOuter && (typeof original === 'function' || isWebStream(original));
    const stage = isConverted ? toDuplex(original, 'body') : original;
    if (isNodeStream(stage) || isWebStream(stage)) {
      const name = `streams[${index}]`;
      if (index < last && !canRead(stage)) throw invalidValue(name, original, 'must be readable');
      if (index > 0 && !canWrite(stage)) throw invalidValue(name, original, 'must be writable');
    }
    return stage;
  });

  const tail = pipeline(stages, failure => {
    bridge.stop(failure);
    if (input === null && output === null) bridge.duplex.destroy();
  });
  const input = isWritable(stages[0]) ? stages[0] : null;
  const output = isReadable(tail) ? tail : null;
  const bridge = new Bridge(input, output, [tail]);
  if (input !== null) finished(tail, () => bridge.finish());
  return bridge.duplex;
}

/** Readable.prototype.compose */
function composeOnto(source, stage, options) {
  if (options !== undefined && options !== null) requireObject('options', options);
  const signal = requireSignal('options.signal', options?.signal ?? undefined);
  const composed = compose(source, stage);
  return signal ? addAbortSignal(signal, composed) : composed;
}

module.exports = { compose, composeOnto };
