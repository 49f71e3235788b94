// Key objects, the classes for agreement, primes, and what goes wrong with keys.
'use strict';

const crypto = require('crypto');
const fs = require('fs');
const { isDeepStrictEqual, promisify, types } = require('util');

const made = require('../crypto/made-by-node.json');

const keyNamed = (name) =>
  crypto.createPrivateKey({ key: made[name], encoding: 'base64', format: 'der', type: 'pkcs8' });

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code);
  }
}

for (const name of ['rsa', 'rsa-pss', 'dsa', 'explicit', 'secp256k1', 'ed448']) {
  const key = keyNamed(name);
  const copy = structuredClone(key);
  console.log(key.asymmetricKeyType, key.asymmetricKeyDetails);
  console.log(types.isKeyObject(copy), isDeepStrictEqual(copy, key));
  console.log(key.equals(crypto.createPublicKey(key)));
}

const [rsa, ec] = [keyNamed('rsa'), keyNamed('P-256')];
const locked = rsa.export({ type: 'pkcs1', format: 'pem', cipher: 'aes256', passphrase: 'right' });
const asSaved = `\ufeffA note\r\n${locked.replaceAll('\n', '\r\n')}`;
console.log(crypto.createPrivateKey({ key: asSaved, passphrase: 'right' }).equals(rsa));
const old = fs.readFileSync(`${__dirname}/../crypto/old-keys.pem`, 'utf8').split(/(?=-----BEGIN)/);
console.log(old.map((key) => crypto.createPrivateKey({ key, passphrase: 'old' }))
  .map((key) => key.export({ format: 'jwk' }).x));

attempt(() => crypto.createPrivateKey(locked));
attempt(() => crypto.createPrivateKey({ key: old[0], passphrase: 'wrong' }));
attempt(() => crypto.createPrivateKey('not a key'));
attempt(() => crypto.createPublicKey(crypto.createPublicKey(ec)));
attempt(() => crypto.createHmac('sha1', ec));
attempt(() => ec.export({ type: 'pkcs1', format: 'pem' }));
attempt(() => ec.export({ format: 'jwk', cipher: 'aes256', passphrase: 'unheeded' }));
const jwk = ec.export({ format: 'jwk' });
attempt(() => crypto.createPublicKey({ key: { ...jwk, y: jwk.x }, format: 'jwk' }));
attempt(() => crypto.sign('sha1', Buffer.of(1), keyNamed('ed25519')));
attempt(() => crypto.sign('sha1', Buffer.of(1), keyNamed('rsa-pss')));
attempt(() => crypto.sign('sha256', Buffer.of(1), crypto.createPublicKey(ec)));
attempt(() => crypto.verify('sha256', Buffer.of(1), ec, Buffer.from('3006020100020100', 'hex')));
attempt(() => crypto.publicEncrypt(rsa, Buffer.alloc(100)));
attempt(() => crypto.privateDecrypt(rsa, Buffer.alloc(128, 1)));
attempt(() => crypto.diffieHellman({ privateKey: ec, publicKey: keyNamed('P-384') }));
attempt(() => crypto.createSign('sha256').update('a').sign(rsa, 'hex').slice(0, 32));

for (const name of ['modp1', 'modp2', 'modp5', 'modp14', 'modp15', 'modp16', 'modp17', 'modp18']) {
  console.log(name, crypto.hash('md5', crypto.getDiffieHellman(name).getPrime()));
}
const alice = crypto.getDiffieHellman('modp2');
const bob = crypto.createDiffieHellman(alice.getPrime('hex'), 'hex', 2);
const [a, b] = [alice.generateKeys(), bob.generateKeys('hex')];
console.log(alice.computeSecret(b, 'hex').equals(bob.computeSecret(a)), bob.verifyError);
attempt(() => alice.computeSecret(Buffer.of(1)));

const ecdh = crypto.createECDH('prime256v1');
ecdh.setPrivateKey('01'.repeat(32), 'hex');
const point = ecdh.getPublicKey('hex', 'compressed');
console.log(point, crypto.ECDH.convertKey(point, 'prime256v1', 'hex', 'hex', 'hybrid'));
console.log(ecdh.computeSecret(point, 'hex', 'hex'));
attempt(() => ecdh.computeSecret(Buffer.alloc(65, 4)));

const safe = crypto.generatePrimeSync(64, { safe: true, add: 30n, rem: 29n, bigint: true });
console.log(safe.toString(2).length, safe % 30n, [safe, safe / 2n, 561n].map((n) =>
  crypto.checkPrimeSync(n)));

async function onThePool() {
  for (const [type, options] of [
    ['rsa', { modulusLength: 512 }], ['ec', { namedCurve: 'P-256' }], ['ed25519'],
  ]) {
    const { publicKey, privateKey } = await promisify(crypto.generateKeyPair)(type, options);
    const signature = await promisify(crypto.sign)(null, a, privateKey);
    console.log(publicKey.type, await promisify(crypto.verify)(null, a, publicKey, signature));
  }
  console.log((await promisify(crypto.generateKey)('aes', { length: 192 })).symmetricKeySize);
  await promisify(crypto.sign)(null, a, keyNamed('x25519')).catch(({ code }) => console.log(code));
}

onThePool();
