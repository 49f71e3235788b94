// The ready-made transforms between text, bytes and compressed bytes.
'use strict';

const { invalidType, invalidValue } = require('binding/errors');
const { TextDecoder, TextEncoder } = require('util');
const { brand, defineInterface } = require('internal/web/interface');
const { TransformStream } = require('internal/web/streams/transform');

const encoders = brand('TextEncoderStream');
const decoders = brand('TextDecoderStream');
const compressors = brand('CompressionStream');
const decompressors = brand('DecompressionStream');

/** The state of a codec is just the values of its read-only properties. */
function defineCodec(Class, states, names) {
  for (const name of [...names, 'readable', 'writable']) {
    Object.defineProperty(Class.prototype, name, {
      configurable: true,
      get() {
        return states.of(this)[name];
      },
    });
  }
  defineInterface(Class, codec => ({ ...states.of(codec) }));
}

/** Empty results are left out. */
function sidesOf(convert, finish) {
  function emit(result, controller) {
    if (result.length > 0) controller.enqueue(result);
  }
  const { readable, writable } = new TransformStream({
    transform: (chunk, controller) => emit(convert(chunk), controller),
    flush: controller => emit(finish(), controller),
  });
  return { readable, writable };
}

class TextEncoderStream {
  constructor() {
    const encoder = new TextEncoder();
    // A high surrogate at the end of a chunk waits for its other half.
    let held = '';
    function convert(chunk) {
      const text = `${held}${chunk}`;
      const endsHalfway = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
      held = endsHalfway ? text.slice(-1) : '';
      return encoder.encode(endsHalfway ? text.slice(0, -1) : text);
    }
    encoders.attach(this, { encoding: 'utf-8', ...sidesOf(convert, () => encoder.encode(held)) });
  }
}
defineCodec(TextEncoderStream, encoders, ['encoding']);

class TextDecoderStream {
  constructor(label = 'utf-8', options = undefined) {
    const decoder = new TextDecoder(label, options);
    const { encoding, fatal, ignoreBOM } = decoder;
    function convert(chunk) {
      if (chunk === undefined) throw invalidType('chunk', 'an instance of BufferSource', chunk);
      return decoder.decode(chunk, { stream: true });
    }
    const sides = sidesOf(convert, () => decoder.decode());
    decoders.attach(this, { encoding, fatal, ignoreBOM, ...sides });
  }
}
defineCodec(TextDecoderStream, decoders, ['encoding', 'fatal', 'ignoreBOM']);

const FORMATS = {
  __proto__: null,
  'deflate': ['Deflate', 'Inflate'],
  'deflate-raw': ['DeflateRaw', 'InflateRaw'],
  'gzip': ['Gzip', 'Gunzip'],
  'brotli': ['BrotliCompress', 'BrotliDecompress'],
};

function zlibSides(format, direction) {
  const names = FORMATS[`${format}`];
  if (!names) throw invalidValue('format', format);
  return require('internal/zlib/web').sidesOf(names[direction]);
}

class CompressionStream {
  constructor(format) {
    compressors.attach(this, zlibSides(format, 0));
  }
}
defineCodec(CompressionStream, compressors, []);

class DecompressionStream {
  constructor(format) {
    decompressors.attach(this, zlibSides(format, 1));
  }
}
defineCodec(DecompressionStream, decompressors, []);

module.exports = { CompressionStream, DecompressionStream, TextDecoderStream, TextEncoderStream };
