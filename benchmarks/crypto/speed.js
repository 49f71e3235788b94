// The processor time of one call of each of the commonest functions of crypto and zlib, warm.
'use strict';

const crypto = require('crypto');
const zlib = require('zlib');

const MIB = 1 << 20;
const large = crypto.randomBytes(MIB);
const [iv, key, small] = [12, 32, 64].map((length) => large.subarray(0, length));
const rows = Array.from({ length: 60000 }, (_, i) => `{"id":${(i * i) % 99991},"n":"x${i % 77}"}`);
const json = Buffer.from(rows.join()).subarray(0, MIB);
const gzipped = zlib.gzipSync(json);

function seal(data) {
  const cipher = crypto.createCipheriv('aes-256-gcm', key, iv);
  return [cipher.update(data), cipher.final(), cipher.getAuthTag()];
}

function open([ciphertext, , tag]) {
  const decipher = crypto.createDecipheriv('aes-256-gcm', key, iv).setAuthTag(tag);
  return [decipher.update(ciphertext), decipher.final()];
}

const sealed = seal(large);

const OPERATIONS = {
  'sha256, 1 MiB': () => crypto.createHash('sha256').update(large).digest(),
  'sha256, 64 bytes': () => crypto.createHash('sha256').update(small).digest('hex'),
  'GCM encryption, 1 MiB': () => seal(large),
  'GCM decryption, 1 MiB': () => open(sealed),
  'GCM encryption, 64 bytes': () => seal(small),
  'pbkdf2, sha256': () => crypto.pbkdf2Sync('a', 'b', 100_000, 32, 'sha256'),
  'pbkdf2, sha512': () => crypto.pbkdf2Sync('a', 'b', 100_000, 64, 'sha512'),
  'gzip, 1 MiB': () => zlib.gzipSync(json),
  'gunzip, 1 MiB': () => zlib.gunzipSync(gzipped),
};

function microseconds() {
  const { user, system } = process.threadCpuUsage();
  return user + system;
}

// The best batch of at least 50 ms, in a second.
for (const [name, operation] of Object.entries(OPERATIONS)) {
  let best = Infinity;
  let calls = 1;
  for (const end = microseconds() + 1e6; microseconds() < end;) {
    const start = microseconds();
    for (let i = 0; i < calls; i++) operation();
    const spent = microseconds() - start;
    if (spent < 50_000) calls *= 2;
    else best = Math.min(best, spent / calls);
  }
  console.log(`${name}: ${best.toFixed(1)} µs`);
}
