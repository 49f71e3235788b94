// The streams of the web platform. Each class loads when it is first read.
'use strict';

const { defineLazy } = require('binding/lazy');

const CLASSES = {
  'readable': ['ReadableStream'],
  'readers': ['ReadableStreamDefaultReader', 'ReadableStreamBYOBReader'],
  'byte-source': ['ReadableStreamBYOBRequest', 'ReadableByteStreamController'],
  'value-source': ['ReadableStreamDefaultController'],
  'transform': ['TransformStream', 'TransformStreamDefaultController'],
  'writable': ['WritableStream', 'WritableStreamDefaultWriter', 'WritableStreamDefaultController'],
  'strategies': ['ByteLengthQueuingStrategy', 'CountQueuingStrategy'],
  'codecs': ['TextEncoderStream', 'TextDecoderStream', 'CompressionStream', 'DecompressionStream'],
  'tee': ['ReadableStreamTee'],
};

for (const [file, names] of Object.entries(CLASSES)) {
  for (const name of names) {
    defineLazy(exports, name, () => require(`internal/web/streams/${file}`)[name]);
  }
}
