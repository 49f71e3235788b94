// Ciphers fed in pieces, forgeries, and the errors of misuse; the other digests; derivation.
'use strict';

const crypto = require('crypto');

const pattern = (length, first = 0) => Buffer.from(Array.from({ length }, (_, i) => first + 7 * i));
const brief = (data) => crypto.hash('sha1', data).slice(0, 12);

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code ?? error.message);
  }
}

function start(create, name, options, ivLength = crypto.getCipherInfo(name).ivLength ?? 0) {
  return create(name, pattern(crypto.getCipherInfo(name).keyLength), pattern(ivLength, 1), options);
}
const encrypt = (...settings) => start(crypto.createCipheriv, ...settings);
const decrypt = (...settings) => start(crypto.createDecipheriv, ...settings);

function inPieces(cipher, data) {
  const ends = [1, 16, 16, 37, 5000, 9200, data.length];
  const pieces = ends.map((end, i) => cipher.update(data.subarray(ends[i - 1] ?? 0, end)));
  return [...pieces, cipher.final()];
}

const message = pattern(9231);
for (const [name, ivLength] of [
  ['aes-128-cbc'], ['aes-256-ctr'], ['aes-128-cfb'], ['aes-192-ofb'], ['des3'], ['chacha20'],
  ['aes-256-gcm'], ['aes-128-gcm', 1], ['chacha20-poly1305'],
]) {
  const [cipher, decipher] = [encrypt(name, {}, ivLength), decrypt(name, {}, ivLength)];
  const pieces = inPieces(cipher, message);
  if (/gcm|poly/.test(name)) decipher.setAuthTag(cipher.getAuthTag());
  const plain = inPieces(decipher, Buffer.concat(pieces));
  console.log(name, brief(Buffer.concat(pieces)), Buffer.concat(plain).equals(message));
  console.log(' ', [pieces, plain].map((list) => list.map((piece) => piece.length)).join(' / '));
}

for (const name of ['gcm', 'ccm', 'ocb', 'siv', 'gcm-siv'].map((mode) => `aes-128-${mode}`)) {
  const cipher = encrypt(name, { authTagLength: 16 });
  const ciphertext = Buffer.concat([cipher.update(pattern(20)), cipher.final()]);
  const forged = cipher.getAuthTag();
  forged[15] ^= 1;
  attempt(() => {
    const decipher = decrypt(name, { authTagLength: 16 }).setAuthTag(forged);
    try {
      decipher.update(ciphertext);
      return decipher.final();
    } catch {
      return `${name} refuses a forgery`;
    }
  });
}

for (const ctsMode of ['CS1', 'CS2', 'CS3']) {
  console.log([16, 21, 48].map((length) => {
    const ciphertext = encrypt('aes-128-cbc-cts', { ctsMode }).update(pattern(length));
    const plain = decrypt('aes-128-cbc-cts', { ctsMode }).update(ciphertext);
    return plain.equals(pattern(length)) && brief(ciphertext);
  }));
}

attempt(() => crypto.createCipheriv('rot13', '', null));
attempt(() => crypto.createCipheriv('aes-128-cbc', 'short', pattern(16)));
attempt(() => encrypt('aes-128-cbc', {}, 15));
attempt(() => encrypt('aes-128-ccm'));
attempt(() => encrypt('aes-128-gcm').getAuthTag());
attempt(() => decrypt('aes-128-gcm').setAuthTag(pattern(4)));
attempt(() => decrypt('aes-128-gcm').final());
attempt(() => decrypt('aes-128-cbc').final());
attempt(() => inPieces(decrypt('aes-128-cbc'), pattern(32)));
attempt(() => inPieces(encrypt('aes-128-cbc').setAutoPadding(false), pattern(33)));
attempt(() => decrypt('aes128-wrap').update(pattern(24)));
attempt(() => encrypt('aes-128-ccm', { authTagLength: 8 }, 13).update(pattern(2 ** 16)));
for (const name of ['aes-256-gcm', 'des3', 'aes128-wrap-pad', 419, 'none']) {
  console.log(JSON.stringify(Object.entries(crypto.getCipherInfo(name) ?? {}).sort()));
}

const DIGESTS = 'blake2b512 blake2s256 ripemd160 sm3 keccak-256 sha3-384 sha512-224';
for (const name of DIGESTS.split(' ')) {
  const hash = crypto.createHash(name).update('half');
  const hmac = crypto.createHmac(name, pattern(200)).update(message).digest();
  console.log(name, brief(hash.copy().update('rest').digest()), brief(hash.digest()), brief(hmac));
}
console.log(crypto.hash('shake256', 'rhino', { outputLength: 5 }));
attempt(() => crypto.scryptSync('', '', 8, { N: 2 ** 20 }));
attempt(() => crypto.scryptSync('', '', 8, { N: 3 }));

let received = '';
const sender = encrypt('aes-128-cbc');
sender.pipe(decrypt('aes-128-cbc')).setEncoding('utf8').on('data', (piece) => (received += piece))
  .on('end', () => {
    console.log(received);
    crypto.scrypt('a', 'b', 8, { N: 16 }, (error, key) => console.log(error, key));
  });
sender.end('streamed: çà et là');
