// The formats. Each has its numbers for flushing, and checks its options to make codecs.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/zlib');
const { Buffer } = require('buffer');
const { constants } = require('internal/zlib/constants');

const BINARY = 'an instance of Buffer, TypedArray, DataView, or ArrayBuffer';

/** An option that is undefined or NaN takes the usual value. */
function numberOption(name, value, min, max, usual) {
  if (value === undefined || Number.isNaN(value)) return usual;
  if (!Number.isFinite(errors.requireNumber(name, value))) {
    throw errors.outOfRange(name, 'a finite number', value);
  }
  if (value < min || value > max) {
    throw errors.outOfRange(name, `>= ${min}${max === Infinity ? '' : ` and <= ${max}`}`, value);
  }
  return value;
}

/** A Buffer over the same memory; undefined for what is not binary. */
function asBuffer(data) {
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return require('util/types').isAnyArrayBuffer(data) ? Buffer.from(data) : undefined;
}

function dictionaryOf({ dictionary }) {
  if (dictionary === undefined) return undefined;
  const bytes = asBuffer(dictionary);
  if (!bytes) throw errors.invalidType('options.dictionary', BINARY, dictionary);
  return Buffer.from(bytes);
}

function deflateFamily(wrapper, compresses) {
  return {
    /** What the binding calls each of the format's numbers for flushing. */
    flushes: ['NONE', 'SYNC', 'SYNC', 'FULL', 'FINISH', 'SYNC'],

    /** Returns a function that makes a codec, by the stream's current level and strategy. */
    configure(stream, options) {
      const isFromHeader = !compresses && wrapper !== 'RAW' && !options.windowBits;
      const min = compresses && wrapper === 'GZIP' ? 9 : 8;
      const windowBits = isFromHeader
        ? 15
        : numberOption('options.windowBits', options.windowBits, min, 15, 15);
      stream._level = numberOption('options.level', options.level, -1, 9, -1);
      const memLevel = numberOption('options.memLevel', options.memLevel, 1, 9, 8);
      stream._strategy = numberOption('options.strategy', options.strategy, 0, 4, 0);
      const dictionary = dictionaryOf(options);
      return compresses
        ? () =>
            binding.deflating(
              wrapper,
              Math.max(windowBits, 9),
              stream._level,
              stream._strategy,
              memLevel,
              dictionary,
            )
        : () => binding.inflating(wrapper, dictionary);
    },
  };
}

/** Each parameter's number, followed by its value. */
function parametersOf({ params }, format, last) {
  const values = new Map();
  for (const [key, value] of Object.entries(params ?? {})) {
    const number = Number(key);
    if (!(Number.isInteger(number) && number >= 0 && number <= last) || values.has(number)) {
      const code = `ERR_${format.toUpperCase()}_INVALID_PARAM`;
      throw errors.rangeError(code, `${key} is not a valid ${format} parameter`);
    }
    if (typeof value !== 'boolean') errors.requireNumber('options.params[key]', value);
    values.set(number, value | 0);
  }
  return [...values].flat();
}

function brotli(compresses) {
  return {
    flushes: ['NONE', 'SYNC', 'FINISH', 'SYNC'],

    configure(stream, options) {
      const parameters = parametersOf(options, 'Brotli', constants.BROTLI_PARAM_NDIRECT);
      const dictionary = dictionaryOf(options);
      return () => binding.brotli(compresses, parameters, dictionary);
    },
  };
}

function zstd(compresses) {
  return {
    flushes: ['NONE', 'SYNC', 'FINISH'],

    configure(stream, options) {
      const last = compresses ? constants.ZSTD_c_overlapLog : constants.ZSTD_d_windowLogMax;
      const parameters = parametersOf(options, 'zstd', last);
      const dictionary = dictionaryOf(options);
      if (!compresses) return () => binding.zstdDecompressor(parameters, dictionary);
      const size = numberOption('options.pledgedSrcSize', options.pledgedSrcSize, 0, Infinity, -1);
      return () => binding.zstdCompressor(parameters, dictionary, size);
    },
  };
}

const FORMATS = {
  Deflate: deflateFamily('ZLIB', true),
  Inflate: deflateFamily('ZLIB', false),
  Gzip: deflateFamily('GZIP', true),
  Gunzip: deflateFamily('GZIP', false),
  DeflateRaw: deflateFamily('RAW', true),
  InflateRaw: deflateFamily('RAW', false),
  Unzip: deflateFamily('EITHER', false),
  BrotliCompress: brotli(true),
  BrotliDecompress: brotli(false),
  ZstdCompress: zstd(true),
  ZstdDecompress: zstd(false),
};

module.exports = { BINARY, FORMATS, asBuffer, numberOption };
