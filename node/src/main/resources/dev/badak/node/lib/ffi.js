// node:ffi, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

exports.suffix = { darwin: 'dylib', win32: 'dll' }[require('process').platform] ?? 'so';
declareMissing(
  exports,
  'ffi',
  `DynamicLibrary dlclose dlopen dlsym exportArrayBuffer exportArrayBufferView exportBuffer
  exportString getCurrentEventLoop getRawPointer toArrayBuffer toBuffer toString`,
);
for (const type of 'Int8 Uint8 Int16 Uint16 Int32 Uint32 Int64 Uint64 Float32 Float64'.split(' ')) {
  declareMissing(exports, 'ffi', `get${type} set${type}`);
}
