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
      numberOption('options.memLevel', options.memLevel, 1, 9, 8);
      stream._strategy = numberOption('options.strategy', options.strategy, 0, 4, 0);
      const dictionary = dictionaryOf(options);
      return compresses
        ? () =>
            binding.deflating(
              wrapper,
              Math.max(windowBits, 9),
              stream._level,
              stream._strategy,
              dictionary,
            )
        : () => binding.inflating(wrapper, dictionary);
    },
  };
}

const BROTLI_PARAMETERS = 9;
const BROTLI_SWITCHES = [constants.BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING];

/** The values by their numbers. */
function brotliParameters({ params }) {
  const values = [];
  for (const [key, value] of Object.entries(params ?? {})) {
    const number = Number(key);
    if (!(number >= 0 && number < BROTLI_PARAMETERS) || number in values) {
      throw errors.rangeError('ERR_BROTLI_INVALID_PARAM', `${key} is not a valid Brotli parameter`);
    }
    if (typeof value !== 'boolean') errors.requireNumber('options.params[key]', value);
    if (BROTLI_SWITCHES.includes(number) && value > 1) {
      throw errors.error('ERR_ZLIB_INITIALIZATION_FAILED', 'Initialization failed');
    }
    values[number] = Math.trunc(value);
  }
  return values;
}

const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

/** The parameters after the third only tune the size of the result, and the library lacks them. */
function brotli(compresses) {
  return {
    flushes: ['NONE', 'SYNC', 'FINISH', 'SYNC'],

    configure(stream, options) {
      const [mode = 0, quality = 11, windowBits = 22] = brotliParameters(options);
      const settings = [clamp(mode, 0, 2), clamp(quality, 0, 11), clamp(windowBits, 10, 24)];
      const dictionary = dictionaryOf(options);
      return compresses
        ? () => binding.brotliCompressor(...settings, dictionary)
        : () => binding.brotliDecompressor(dictionary);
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
};

module.exports = { BINARY, FORMATS, asBuffer, numberOption };
