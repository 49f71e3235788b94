// `pipeline` and `finished`, returning promises.
'use strict';

const { requireBoolean } = require('binding/errors');
const { isIterable, isNodeStream, isWebStream } = require('internal/stream/status');

function isOptions(value) {
  return typeof value === 'object' && value !== null &&
      !isNodeStream(value) && !isIterable(value) && !isWebStream(value);
}

function pipeline(...stages) {
  return new Promise((resolve, reject) => {
    const options = isOptions(stages.at(-1)) ? stages.pop() : {};
    require('internal/stream/pipeline').runPipeline(
        stages, options, (failure, value) => failure ? reject(failure) : resolve(value));
  });
}

function finished(stream, options) {
  const cleansUp = requireBoolean('options.cleanup', options?.cleanup || false);
  return new Promise((resolve, reject) => {
    const stopWatching = require('internal/stream/finished').finished(stream, options, failure => {
      if (cleansUp) stopWatching();
      if (failure) reject(failure);
      else resolve();
    });
  });
}

module.exports = { finished, pipeline };
