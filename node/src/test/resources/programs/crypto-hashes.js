const crypto = require('crypto');
const { promisify } = require('util');

const codeOf = (fn) => {
  try {
    fn();
  } catch (error) {
    return error.code ?? error.message;
  }
};
for (const name of ['md5', 'SHA1', 'sha224', 'RSA-SHA256', 'sha384', 'sha512-256', 'sha3-256']) {
  console.log(
    name,
    crypto.hash(name, 'é', 'base64'),
    crypto.createHmac(name, '').update('é').digest('hex'),
  );
}
const hash = crypto.createHash('sha256').update('6162', 'hex');
console.log(
  hash
    .copy()
    .update(new Uint8Array([0, 99]).subarray(1))
    .digest('hex'),
  hash.digest(),
);
console.log(
  codeOf(() => hash.digest()),
  codeOf(() => crypto.createHash('none')),
  codeOf(() => crypto.createHash('md5').update(1)),
);

const key = crypto.createSecretKey('00ff', 'hex');
console.log(
  key.type,
  key.export({ format: 'jwk' }),
  crypto.createHmac('sha1', key).digest('base64url'),
);
console.log(crypto.pbkdf2Sync(Buffer.from([255, 0]), 'salt', 3, 45, 'sha1').toString('hex'));
console.log(Buffer.from(crypto.hkdfSync('sha256', key, '', 'info', 40)).toString('hex'));
console.log(
  crypto.timingSafeEqual(Buffer.from('ab'), Buffer.from('ac')),
  codeOf(() => crypto.timingSafeEqual(Buffer.alloc(1), Buffer.alloc(2))),
);

const words = crypto.randomFillSync(new Uint32Array(8), 2, 4);
console.log(
  words[1],
  words.some(Boolean),
  words[6],
  crypto.randomBytes(16).equals(crypto.randomBytes(16)),
);
console.log(
  new Set(Array.from({ length: 200 }, () => crypto.randomInt(-1, 2))).size,
  codeOf(() => crypto.randomInt(0)),
);
console.log(
  /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(
    globalThis.crypto.randomUUID(),
  ),
);
console.log(codeOf(() => crypto.getRandomValues(new Float32Array(1))));

(async () => {
  console.log(await promisify(crypto.pbkdf2)('password', 'salt', 2, 8, 'sha512'));
  console.log(Buffer.from(await crypto.subtle.digest({ name: 'sha-1' }, Buffer.from('a'))));
  const source = require('stream').Readable.from(['a', Buffer.from('b')]);
  console.log(await source.pipe(crypto.createHash('md5').setEncoding('hex')).toArray());
})();
