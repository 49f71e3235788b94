// `TextEncoder` and `TextDecoder` (https://encoding.spec.whatwg.org).
'use strict';

const codecs = require('binding/codecs');
const errors = require('binding/errors');
const { inspect } = require('binding/inspect');
const { brand, defineInterface, toDictionary } = require('internal/web/interface');

const NO_BYTES = new Uint8Array(0);

const encoders = brand('TextEncoder');
const decoders = brand('TextDecoder');

class TextEncoder {
  constructor() {
    encoders.attach(this, 'utf-8');
  }

  get encoding() {
    return encoders.of(this);
  }

  encode(input = '') {
    encoders.of(this);
    return codecs.encode(`${input}`);
  }

  encodeInto(source, destination) {
    encoders.of(this);
    return codecs.encodeInto(source, destination);
  }

  [inspect.custom](depth, options) {
    const encoding = encoders.of(this);
    return depth < 0 ? this : inspect({ encoding }, options);
  }
}
defineInterface(TextEncoder);

function encodingOf(label) {
  const trimmed = label.replace(/^[ \t\n\f\r]+|[ \t\n\f\r]+$/g, '');
  const name = codecs.encodingName(trimmed.replace(/[A-Z]+/g, (upper) => upper.toLowerCase()));
  if (name !== undefined) return name;
  throw errors.rangeError('ERR_ENCODING_NOT_SUPPORTED', `The "${label}" encoding is not supported`);
}

class TextDecoder {
  constructor(label = 'utf-8', options = undefined) {
    const given = toDictionary('options', options);
    const encoding = encodingOf(`${label}`);
    const fatal = Boolean(given.fatal);
    const ignoreBOM = Boolean(given.ignoreBOM);
    const decoder = codecs.createWebDecoder(encoding, fatal, ignoreBOM);
    decoders.attach(this, { decoder, settings: { encoding, fatal, ignoreBOM } });
  }

  get encoding() {
    return decoders.of(this).settings.encoding;
  }

  get fatal() {
    return decoders.of(this).settings.fatal;
  }

  get ignoreBOM() {
    return decoders.of(this).settings.ignoreBOM;
  }

  decode(input = NO_BYTES, options = undefined) {
    const { decoder } = decoders.of(this);
    const isLast = options === undefined || !toDictionary('options', options).stream;
    return codecs.decode(decoder, input, isLast);
  }
}
defineInterface(TextDecoder, (self) => decoders.of(self).settings);

module.exports = { TextDecoder, TextEncoder };
