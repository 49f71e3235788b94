// crypto.hash(), which needs no stream.
'use strict';

const { finish, startHash, update } = require('binding/crypto');
const errors = require('binding/errors');
const { Buffer } = require('buffer');

function hash(algorithm, data, options) {
  errors.requireString('algorithm', algorithm);
  const { outputEncoding = 'hex', outputLength } =
    typeof options === 'string' || options === undefined
      ? { outputEncoding: options }
      : errors.requireObject('options', options);
  errors.requireString('outputEncoding', outputEncoding);
  if (!Buffer.isEncoding(outputEncoding) && outputEncoding.toLowerCase() !== 'buffer') {
    throw errors.invalidValue('outputEncoding', outputEncoding);
  }
  const handle = startHash(algorithm, outputLength);
  if (!handle) throw new Error(`Digest method ${algorithm} is not supported`);
  update(handle, data);
  return finish(handle, outputEncoding);
}

module.exports = { hash };
