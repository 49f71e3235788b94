// crypto.hash(), which needs no stream.
'use strict';

const { digestLength, finish, startHash, update } = require('binding/crypto');
const errors = require('binding/errors');
const { Buffer } = require('buffer');

/** Only extendable-output functions, which Badak lacks, give a length other than their own. */
function checkLength(handle, outputLength) {
  if (outputLength === undefined) return handle;
  errors.requireInteger('options.outputLength', outputLength, 0, 2 ** 32 - 1);
  if (outputLength === digestLength(handle)) return handle;
  const message = `Output length ${outputLength} is invalid for a digest that does not support XOF`;
  throw errors.error('ERR_OSSL_EVP_NOT_XOF_OR_INVALID_LENGTH', message);
}

function hash(algorithm, data, options) {
  const handle = startHash(algorithm);
  update(handle, data);
  const { outputEncoding = 'hex', outputLength } =
    typeof options === 'string' || options === undefined
      ? { outputEncoding: options }
      : errors.requireObject('options', options);
  errors.requireString('outputEncoding', outputEncoding);
  if (!Buffer.isEncoding(outputEncoding) && outputEncoding.toLowerCase() !== 'buffer') {
    throw errors.invalidValue('outputEncoding', outputEncoding);
  }
  return finish(checkLength(handle, outputLength), outputEncoding);
}

module.exports = { checkLength, hash };
