// Makes ciphertext, keys, signatures and compressed data in one runtime, for another to read:
//   node interop.js make > made-by-node.json     badak interop.js read made-by-node.json
// Each case has `make`, which gives strings, and `read`, which throws unless they are right.
'use strict';

const assert = require('assert');
const crypto = require('crypto');
const zlib = require('zlib');

const { constants, subtle } = crypto;

const MESSAGE = Buffer.from('The rhinoceros of Java has one horn');
const TEXT = Buffer.from(Array.from({ length: 60 }, (_, i) => `row ${i % 7}: aaaaaa`).join('\n'));

const text = (data) => Buffer.from(data).toString('base64');
const bytes = (string) => Buffer.from(string, 'base64');
const pattern = (length, first) => Buffer.from(Array.from({ length }, (_, i) => first + 3 * i));

const cases = [];
const add = (family, name, make, read) => cases.push({ family, name, make, read });

function addCipher(name) {
  const { mode, keyLength, ivLength = 0 } = crypto.getCipherInfo(name);
  const hasTag = /gcm|ccm|ocb|siv|poly/.test(name);
  const plain = mode === 'wrap' && !name.endsWith('pad') ? MESSAGE.subarray(0, 32) : MESSAGE;
  const start = (create) => {
    const options = hasTag ? { authTagLength: 16 } : undefined;
    return create(name, pattern(keyLength, 1), pattern(ivLength, 9), options);
  };
  const finish = (cipher, input) => {
    if (hasTag) cipher.setAAD(Buffer.from('header'), { plaintextLength: plain.length });
    return Buffer.concat([cipher.update(input), cipher.final()]);
  };
  add('ciphertext', name, () => {
    const cipher = start(crypto.createCipheriv);
    return [finish(cipher, plain), ...(hasTag ? [cipher.getAuthTag()] : [])].map(text).join();
  }, (made) => {
    const [ciphertext, tag] = made.split(',').map(bytes);
    const decipher = start(crypto.createDecipheriv);
    assert.deepStrictEqual(finish(tag ? decipher.setAuthTag(tag) : decipher, ciphertext), plain);
  });
}

const modes = (stem, names) => names.split(' ').map((mode) => `${stem}-${mode}`);
const CLASSIC = 'ecb cbc cfb cfb1 cfb8 ofb ctr';
[
  ...[128, 192, 256].flatMap((bits) => [
    ...modes(`aes-${bits}`, `${CLASSIC} gcm ccm ocb siv cbc-cts wrap wrap-pad`),
    ...modes(`aria-${bits}`, `${CLASSIC} ccm`),
    ...modes(`camellia-${bits}`, CLASSIC),
  ]),
  ...modes('aes-128', 'xts gcm-siv'),
  ...modes('aes-256', 'xts gcm-siv'),
  ...modes('sm4', 'ecb cbc cfb ofb ctr ccm'),
  ...modes('des-ede', 'ecb cbc cfb ofb'),
  ...modes('des-ede3', 'ecb cbc cfb cfb1 cfb8 ofb'),
  'des3-wrap', 'chacha20', 'chacha20-poly1305',
].forEach(addCipher);

const PAIRS = {
  rsa: ['rsa', { modulusLength: 1024 }],
  'rsa-odd': ['rsa', { modulusLength: 1025, publicExponent: 3 }],
  'rsa-pss': ['rsa-pss', { modulusLength: 1024, hashAlgorithm: 'sha256', saltLength: 16 }],
  dsa: ['dsa', { modulusLength: 1024, divisorLength: 160 }],
  dh: ['dh', { group: 'modp5' }],
  explicit: ['ec', { namedCurve: 'P-256', paramEncoding: 'explicit' }],
};
for (const curve of 'P-256 P-384 P-521 secp256k1 brainpoolP256r1 sect233k1'.split(' ')) {
  PAIRS[curve] = ['ec', { namedCurve: curve }];
}
for (const type of 'ed25519 ed448 x25519 x448 ml-dsa-44 ml-kem-512'.split(' ')) {
  PAIRS[type] = [type];
}

/** The maker's private keys, which the first of the cases hands to the reader. */
const keys = {};
const PKCS8 = { type: 'pkcs8', format: 'der' };
const publicKeyOf = (name) => crypto.createPublicKey(keys[name]);

function addEncoding(name, half, encoding) {
  const { format, type, cipher } = encoding;
  const keyOf = () => (half === 'public' ? publicKeyOf(name) : keys[name]);
  const create = half === 'public' ? crypto.createPublicKey : crypto.createPrivateKey;
  const [asymmetricKeyType, { namedCurve } = {}] = PAIRS[name];
  const isBinary = format !== 'pem' && format !== 'jwk';
  add('keys', [name, half, format, type, cipher].filter(Boolean).join(' '), () => {
    const exported = keyOf().export(encoding);
    return isBinary ? text(exported) : exported;
  }, (made) => {
    const key = isBinary ? bytes(made) : made;
    assert(create({ ...encoding, key, asymmetricKeyType, namedCurve }).equals(keyOf()));
    if (!cipher) assert.deepStrictEqual(keyOf().export(encoding), key);
  });
}

function addKeys(name, type, options) {
  add('keys', name, () => {
    keys[name] = crypto.generateKeyPairSync(type, options).privateKey;
    return text(keys[name].export(PKCS8));
  }, (made) => {
    keys[name] = crypto.createPrivateKey({ ...PKCS8, key: bytes(made) });
    assert.strictEqual(keys[name].asymmetricKeyType, type);
  });
  const locked = (cipher) => ({ cipher, passphrase: 'päss' });
  addEncoding(name, 'public', { type: 'spki', format: 'pem' });
  addEncoding(name, 'private', { ...PKCS8, ...locked('aes-256-cbc') });
  const old = { rsa: 'pkcs1', 'P-256': 'sec1', explicit: 'sec1' }[name];
  if (old) {
    addEncoding(name, 'private', { type: old, format: 'der' });
    addEncoding(name, 'private', { type: old, format: 'pem', ...locked('aes-128-cbc') });
    addEncoding(name, 'private', { type: 'pkcs8', format: 'pem', ...locked('des-ede3-cbc') });
  }
  if (name === 'rsa') addEncoding(name, 'public', { type: 'pkcs1', format: 'pem' });
  if (/^(rsa$|P-|secp|ed|x|ml-)/.test(name)) addEncoding(name, 'private', { format: 'jwk' });
  if (/^(P-|secp|ed|x|ml-)/.test(name)) {
    addEncoding(name, 'private', { format: /^ml-/.test(name) ? 'raw-seed' : 'raw-private' });
  }
  if (type === 'ec' && name !== 'explicit') {
    addEncoding(name, 'public', { format: 'raw-public', type: 'compressed' });
  }
}

for (const [name, [type, options]] of Object.entries(PAIRS)) addKeys(name, type, options);

function addSignature(name, digest, options = {}) {
  add('signatures', `${name} ${digest} ${Object.values(options)}`, () =>
    text(crypto.sign(digest, MESSAGE, { ...options, key: keys[name] })), (made) => {
    const key = { ...options, key: publicKeyOf(name) };
    assert(crypto.verify(digest, MESSAGE, key, bytes(made)));
    assert(!crypto.verify(digest, TEXT, key, bytes(made)));
    if (digest) assert(crypto.createVerify(digest).update(MESSAGE).verify(key, made, 'base64'));
  });
}

for (const digest of 'md5 sha1 sha256 sha512 sha512-256 sha3-256 ripemd160'.split(' ')) {
  addSignature('rsa', digest);
}
for (const name of ['rsa', 'rsa-odd']) {
  for (const saltLength of [-2, -1, 0, 20]) {
    addSignature(name, 'sha256', { padding: constants.RSA_PKCS1_PSS_PADDING, saltLength });
  }
}
addSignature('rsa-pss', 'sha256');
for (const name of Object.keys(PAIRS).filter((key) => /^(ec|dsa)$/.test(PAIRS[key][0]))) {
  addSignature(name, 'sha1');
  addSignature(name, 'sha512', { dsaEncoding: 'ieee-p1363' });
}
for (const name of ['ed25519', 'ed448', 'ml-dsa-44']) {
  addSignature(name, null);
  addSignature(name, null, { context: Buffer.from('context') });
}

for (const [encrypt, decrypt, options] of [
  ['publicEncrypt', 'privateDecrypt', {}],
  ['publicEncrypt', 'privateDecrypt', { oaepHash: 'sha256', oaepLabel: 'label' }],
  ['publicEncrypt', 'privateDecrypt', { oaepHash: 'sha256', mgf1Hash: 'sha1' }],
  ['publicEncrypt', 'privateDecrypt', { padding: constants.RSA_PKCS1_PADDING }],
  ['privateEncrypt', 'publicDecrypt', {}],
]) {
  const run = (name, data) => crypto[name]({ ...options, key: keys.rsa }, data);
  add('ciphertext', `${encrypt} ${Object.values(options)}`, () => text(run(encrypt, MESSAGE)),
    (made) => assert.deepStrictEqual(run(decrypt, bytes(made)), MESSAGE));
}

/** For a result that both runtimes must compute alike. */
const addSame = (family, name, compute) =>
  add(family, name, () => text(compute()), (made) => assert.strictEqual(text(compute()), made));

addSame('ciphertext', 'implicit rejection', () =>
  crypto.privateDecrypt({ key: keys.rsa, padding: constants.RSA_PKCS1_PADDING }, pattern(128, 0)));

for (const name of 'dh P-256 P-521 secp256k1 sect233k1 x25519 x448'.split(' ')) {
  add('secrets', `agreement ${name}`, () => {
    const { publicKey, privateKey } = crypto.generateKeyPairSync(...PAIRS[name]);
    const secret = crypto.diffieHellman({ privateKey, publicKey: publicKeyOf(name) });
    return [publicKey.export({ type: 'spki', format: 'pem' }), text(secret)];
  }, ([pem, secret]) => {
    const publicKey = crypto.createPublicKey(pem);
    assert.strictEqual(text(crypto.diffieHellman({ privateKey: keys[name], publicKey })), secret);
  });
}

for (const name of 'rsa P-256 P-384 P-521 x25519 x448 ml-kem-512'.split(' ')) {
  add('secrets', `encapsulation ${name}`, () => {
    const { sharedKey, ciphertext } = crypto.encapsulate(publicKeyOf(name));
    return [sharedKey, ciphertext].map(text);
  }, ([secret, ciphertext]) =>
    assert.strictEqual(text(crypto.decapsulate(keys[name], bytes(ciphertext))), secret));
}

addSame('secrets', 'scrypt', () => crypto.scryptSync('päss', 'salt', 40, { N: 64, r: 2, p: 3 }));
for (const variant of ['argon2d', 'argon2i', 'argon2id']) {
  const inputs = { message: MESSAGE, nonce: 'eight by', secret: 'pepper', associatedData: 'data' };
  const cost = { parallelism: 2, tagLength: 40, memory: 32, passes: 2 };
  addSame('secrets', variant, () => crypto.argon2Sync(variant, { ...inputs, ...cost }));
}

for (const algorithm of [
  { name: 'AES-CBC', iv: pattern(16, 1) },
  { name: 'AES-CTR', counter: Buffer.alloc(16, 0xff), length: 12 },
  { name: 'AES-GCM', iv: pattern(20, 1), additionalData: MESSAGE, tagLength: 96 },
  { name: 'AES-OCB', iv: pattern(12, 1), tagLength: 64 },
  { name: 'ChaCha20-Poly1305', iv: pattern(12, 1) },
]) {
  const uses = ['encrypt', 'decrypt'];
  const key = () => subtle.importKey('raw-secret', pattern(32, 2), algorithm.name, false, uses);
  add('ciphertext', `subtle ${algorithm.name}`, async () =>
    text(await subtle.encrypt(algorithm, await key(), MESSAGE)), async (made) => {
    const plain = await subtle.decrypt(algorithm, await key(), bytes(made));
    assert.deepStrictEqual(Buffer.from(plain), MESSAGE);
  });
}

const zstd = (name, value) => ({ params: { [zlib.constants[`ZSTD_c_${name}`]]: value } });
const brotli = (name, value) => ({ params: { [zlib.constants[`BROTLI_PARAM_${name}`]]: value } });
const dictionary = TEXT.subarray(0, 300);
const DEFLATE = [
  {}, { level: 1 }, { windowBits: 9, dictionary }, { memLevel: 1, dictionary },
  ...[1, 2, 3, 4].map((strategy) => ({ strategy })),
];
for (const [pack, unpack, settings] of [
  ['gzip', 'gunzip', DEFLATE],
  ['deflate', 'inflate', DEFLATE],
  ['deflateRaw', 'inflateRaw', DEFLATE],
  ['brotliCompress', 'brotliDecompress',
    [{}, { dictionary }, brotli('QUALITY', 1), brotli('SIZE_HINT', 900), brotli('NPOSTFIX', 2)]],
  ['zstdCompress', 'zstdDecompress', [
    {}, { dictionary }, zstd('checksumFlag', 1), zstd('compressionLevel', 12), zstd('strategy', 1),
  ]],
]) {
  settings.forEach((options, index) => {
    const { params, ...shared } = options;
    add('compressed', `${pack} ${index}`, () => text(zlib[`${pack}Sync`](TEXT, options)), (made) =>
      assert.deepStrictEqual(zlib[`${unpack}Sync`](bytes(made), shared), TEXT));
  });
}

async function makeAll() {
  const made = {};
  for (const { name, make } of cases) made[name] = await make();
  console.log(JSON.stringify(made, null, 1));
}

/** Prints each failure, and how many of each family were read. */
async function readAll(made) {
  const counts = {};
  for (const { family, name, read } of cases) {
    try {
      await read(made[name]);
      counts[family] = (counts[family] ?? 0) + 1;
    } catch (error) {
      console.log(`${name}: ${error.message}`);
    }
  }
  console.log(counts, 'of', cases.length);
}

module.exports = { readAll };

if (require.main === module) {
  if (process.argv[2] === 'make') makeAll();
  else readAll(JSON.parse(require('fs').readFileSync(process.argv[3], 'utf8')));
}
