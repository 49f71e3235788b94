const zlib = require('zlib');
const { Readable } = require('stream');
const { buffer, text } = require('stream/consumers');

const failureOf = (fn) => {
  try {
    fn();
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
};
const numbers = Array.from({ length: 300 }, (_, i) => (i * i) % 9973).join();
const input = Buffer.from(numbers.repeat(50));
const pairs = [
  ['gzip', 'gunzip'],
  ['deflate', 'inflate'],
  ['deflateRaw', 'inflateRaw'],
  ['gzip', 'unzip'],
  ['brotliCompress', 'brotliDecompress'],
];
for (const [pack, unpack] of pairs) {
  const packed = zlib[`${pack}Sync`](input, {
    params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 2 },
  });
  console.log(
    pack,
    zlib[`${pack}Sync`]('').toString('hex'),
    zlib[`${unpack}Sync`](packed).equals(input),
  );
  console.log(failureOf(() => zlib[`${unpack}Sync`](packed.subarray(0, -1))));
  console.log(failureOf(() => zlib[`${unpack}Sync`](packed, { maxOutputLength: 100 })));
}

const member = zlib.gzipSync('ab');
console.log(`${zlib.gunzipSync(Buffer.concat([member, member, Buffer.alloc(3)]))}`);
console.log(
  failureOf(() =>
    zlib.gunzipSync(Buffer.from(member).fill(0, member.length - 8, member.length - 4)),
  ),
);
console.log(
  failureOf(() => zlib.gunzipSync('plain')),
  failureOf(() => zlib.deflateSync('', { level: 10 })),
);

const dictionary = Buffer.from('common words');
const brief = zlib.deflateSync('common words', { dictionary });
console.log(
  `${zlib.inflateSync(brief, { dictionary })}`,
  failureOf(() => zlib.inflateSync(brief)),
);
const narrow = zlib.deflateSync(input, { windowBits: 9 });
console.log(narrow.subarray(0, 2), zlib.inflateSync(narrow, { windowBits: 9 }).equals(input));
console.log(zlib.crc32('hello world'), zlib.crc32(' world', zlib.crc32('hello')));

(async () => {
  // A header with an extra field, a name and a comment, arriving a byte at a time.
  const header = Buffer.from('1f8b081c000000000003' + '02004142' + '6e00' + '6300', 'hex');
  const bytes = [...header, ...member.subarray(10)].map((byte) => Buffer.of(byte));
  console.log(await text(Readable.from(bytes).pipe(zlib.createGunzip())));

  const deflate = zlib.createDeflate();
  deflate.write('so far');
  await new Promise((resolve) => deflate.flush(resolve));
  console.log(`${zlib.inflateSync(deflate.read(), { finishFlush: zlib.constants.Z_SYNC_FLUSH })}`);

  const tuned = zlib.createDeflate({ level: 9 });
  tuned.write(input);
  tuned.params(0, zlib.constants.Z_DEFAULT_STRATEGY, () => tuned.end(input));
  const mixed = await buffer(tuned);
  console.log(mixed.length > input.length, zlib.inflateSync(mixed).length / input.length);

  const through = (data, ...stages) =>
    stages.reduce((stream, stage) => stream.pipeThrough(stage), new Blob([data]).stream());
  console.log(
    (
      await buffer(through(input, new CompressionStream('gzip'), new DecompressionStream('gzip')))
    ).equals(input),
  );
  await buffer(through('junk', new DecompressionStream('deflate'))).catch((error) =>
    console.log(error.name),
  );
  zlib.unzip(member, (error, result) => console.log(error, `${result}`));
})();
