'use strict';
const { atob, btoa, isAscii, isUtf8, transcode } = require('buffer');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const bytes = Buffer.from('f1e2d3c4b5a69788', 'hex');
for (const name of Object.keys(Buffer.prototype).filter((key) => /^read(?!.*Uint)/.test(key)).sort()) {
  const value = bytes[name](0, 5);
  const copy = Buffer.alloc(9);
  console.log(name, value, copy[name.replace('read', 'write')](value, 1, 5), copy.toString('hex'));
}
attempt(() => bytes.readInt32LE(5));
attempt(() => bytes.readUInt8(1.5));
attempt(() => Buffer.alloc(1).readUInt16BE());
attempt(() => bytes.writeUIntLE(2 ** 40, 0, 5));
attempt(() => bytes.writeBigUInt64BE(-1n));

const text = Buffer.from('one two one');
console.log(text.indexOf('one', 1), text.lastIndexOf('one', -4), text.includes(0x77), text.indexOf(''));
console.log(text.indexOf('two', 0, 6), Buffer.from('a\u6100\0', 'ucs2').indexOf('a', 1, 'ucs2'));
console.log(text.compare(text, 0, 3, 8), text.copy(text, 4, 0, 3), text.toString(), text.latin1Slice(1, 3));
console.log(Buffer.alloc(4).write('a€€'), Buffer.alloc(7, 'é!'), Buffer.from('abcdefgh').swap32());
console.log(Buffer.from('eda080f090e282', 'hex').toString().length, Buffer.from('a b\nc-_==', 'base64'));
console.log(['utf8', 'ucs2', 'hex', 'base64'].map((name) => Buffer.byteLength('é😀=', name)));
console.log(Buffer.copyBytesFrom(Uint16Array.of(1, 2, 3), 1, 1), Buffer.of(1, 257), text.map((n) => n - 1));
console.log(Buffer.from('a').buffer === Buffer.from('b').buffer, Buffer.alloc(2).buffer.byteLength);
attempt(() => Buffer.from('a').buffer.transfer === undefined);
console.log(isUtf8(bytes), isUtf8(Buffer.from('é')), isAscii(text), transcode(Buffer.from('é€'), 'utf8', 'latin1'));
attempt(() => [btoa('é!'), atob(' 6S E= ')]);
attempt(() => btoa('€'));
attempt(() => atob('a'));
