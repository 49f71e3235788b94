// Zstandard, the options that tune each format, and the limit on output.
'use strict';

const zlib = require('zlib');

const { constants } = zlib;

// Enough to take several steps, and neither random nor trivial.
const data = Buffer.from(Array.from({ length: 15000 }, (_, i) => `${(i * i) % 9973} aaaa`).join());

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.errno);
  }
}

const brotli = (name, value) =>
  ({ params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants[`BROTLI_PARAM_${name}`]]: value } });
const zstd = (name, value) => ({ params: { [constants[`ZSTD_c_${name}`]]: value } });

for (const [pack, unpack, usual, ...others] of [
  ['deflate', 'inflate', {}, { memLevel: 1 }, ...[2, 3, 4].map((strategy) => ({ strategy }))],
  ['brotliCompress', 'brotliDecompress',
    brotli('MODE', 0), brotli('NPOSTFIX', 3), brotli('LGWIN', 10)],
  ['zstdCompress', 'zstdDecompress', {}, zstd('checksumFlag', 1), zstd('compressionLevel', -5)],
]) {
  const plain = zlib[`${pack}Sync`](data, usual);
  console.log(pack, others.map((options) => {
    const packed = zlib[`${pack}Sync`](data, options);
    return !packed.equals(plain) && zlib[`${unpack}Sync`](packed).equals(data);
  }));
  const read = (input, options) => attempt(() => zlib[`${unpack}Sync`](input, options).length);
  read(plain, { maxOutputLength: data.length });
  read(plain, { maxOutputLength: data.length - 1 });
  read(plain.subarray(0, -1));
  read(Buffer.concat([plain, Buffer.from('trailing')]));
  read(Buffer.concat([plain, Buffer.from('trailing')]), { rejectGarbageAfterEnd: true });
  read(Buffer.alloc(9, 0xff));
}

const frame = zlib.zstdCompressSync('abc');
console.log(frame, `${zlib.zstdDecompressSync(Buffer.concat([frame, frame]))}`);
attempt(() => zlib.zstdCompressSync('abc', { pledgedSrcSize: 2 }));
attempt(() => zlib.zstdCompressSync('abc', zstd('strategy', 99)));
attempt(() => zlib.zstdCompressSync('abc', { params: { 9999: 1 } }));
attempt(() => zlib.zstdDecompressSync(zlib.zstdCompressSync(data), { params: { 100: 10 } }));

const gzip = zlib.createGzip();
gzip.write(data);
gzip.params(9, constants.Z_RLE, () => gzip.end(data));
gzip.pipe(zlib.createZstdCompress()).pipe(zlib.createZstdDecompress()).pipe(zlib.createGunzip())
  .toArray().then((pieces) => {
    console.log(Buffer.concat(pieces).equals(Buffer.concat([data, data])));
    const bomb = zlib.zstdCompressSync(Buffer.alloc(1e6));
    zlib.zstdDecompress(bomb, { maxOutputLength: 1000 }, (error) => console.log(error.code));
  });
