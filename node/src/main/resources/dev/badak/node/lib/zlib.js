// node:zlib: for each format a class, a factory, and functions for data that is all in memory.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/zlib');
const { Buffer } = require('buffer');
const { declareMissing } = require('internal/missing');
const { inherit } = require('internal/stream/base');
const { codes, constants } = require('internal/zlib/constants');
const { FORMATS } = require('internal/zlib/formats');
const { ZlibBase, collect, processAll } = require('internal/zlib/stream');

function define(name, format) {
  // Not a class, because programs call it without `new`, and on their own instances.
  const Stream = function (options) {
    if (!(this instanceof Stream)) return new Stream(options);
    ZlibBase.call(this, format, options ?? {});
  };
  Object.defineProperty(Stream, 'name', { value: name });
  inherit(Stream, ZlibBase);

  const verb = name[0].toLowerCase() + name.slice(1);
  exports[name] = Stream;
  exports[`create${name}`] = (options) => new Stream(options);
  exports[`${verb}Sync`] = (data, options) => processAll(new Stream(options), data);
  exports[verb] = (data, options, callback) => {
    if (typeof options === 'function') [options, callback] = [undefined, options];
    collect(new Stream(options), data, errors.requireFunction('callback', callback));
  };
}

for (const [name, format] of Object.entries(FORMATS)) define(name, format);

declareMissing(
  exports,
  'zlib',
  `ZipBuffer ZipEntry ZipFile createZipArchive createZipArchiveSync getMaxZipContentSize
  setMaxZipContentSize zipFiles`,
);

exports.crc32 = function crc32(data, value = 0) {
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) {
    throw errors.invalidType(
      'data',
      'of type string or an instance of Buffer, TypedArray, or DataView',
      data,
    );
  }
  errors.requireInteger('value', value, 0, 2 ** 32 - 1);
  return binding.crc32(typeof data === 'string' ? Buffer.from(data) : data, value);
};

Object.defineProperties(exports, {
  constants: { value: constants, enumerable: true },
  codes: { value: codes, enumerable: true },
});

// The old place of the constants.
for (const [name, value] of Object.entries(constants)) {
  if (!name.startsWith('BROTLI')) Object.defineProperty(exports, name, { value });
}
