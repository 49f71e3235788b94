// Web Crypto: each family of algorithms, the formats of keys, and the limits on their use.
'use strict';

const { KeyObject } = require('crypto');
const { isDeepStrictEqual, types } = require('util');

const made = require('../crypto/made-by-node.json');

const { subtle } = crypto;
const data = new TextEncoder().encode('sixteen bytes ok');
const hex = (buffer) => Buffer.from(buffer).toString('hex');
const sorted = (object) => JSON.stringify(Object.entries(object).sort());
const refusal = (promise) => promise.then(() => 'allowed', (error) => error.name);
const load = (name, algorithm, usages) =>
  subtle.importKey('pkcs8', Buffer.from(made[name], 'base64'), algorithm, true, usages);

async function signatures() {
  for (const [name, algorithm] of [
    ['rsa', { name: 'RSASSA-PKCS1-v1_5', hash: 'sha-256' }],
    ['rsa', { name: 'rsa-pss', hash: { name: 'SHA-384' }, saltLength: 8 }],
    ['P-384', { name: 'ECDSA', namedCurve: 'P-384', hash: 'SHA-256' }],
    ['ed25519', 'Ed25519'],
  ]) {
    const privateKey = await load(name, algorithm, ['sign']);
    const jwk = await subtle.exportKey('jwk', await subtle.getPublicKey(privateKey, ['verify']));
    const publicKey = await subtle.importKey('jwk', jwk, algorithm, false, ['verify']);
    const signature = await subtle.sign(algorithm, privateKey, data);
    console.log(publicKey, sorted(jwk), signature.byteLength);
    console.log(
      await subtle.verify(algorithm, publicKey, signature, data),
      await subtle.verify(algorithm, publicKey, signature, data.subarray(1)),
      isDeepStrictEqual(structuredClone(privateKey), privateKey),
      isDeepStrictEqual(publicKey, privateKey),
    );
  }
}

async function derivation() {
  const shared = { hash: 'SHA-256', salt: data, info: data, iterations: 3 };
  for (const name of ['PBKDF2', 'HKDF']) {
    const base = await subtle.importKey('raw', data, name, false, ['deriveKey', 'deriveBits']);
    const type = { name: 'HMAC', hash: 'SHA-1' };
    const key = await subtle.deriveKey({ name, ...shared }, base, type, true, ['verify', 'sign']);
    const code = await subtle.sign('HMAC', key, data);
    console.log(hex(await subtle.deriveBits({ name, ...shared }, base, 64)), hex(code));
    console.log(sorted(key.algorithm), await subtle.verify('HMAC', key, code, data));
  }
  for (const algorithm of [{ name: 'ECDH', namedCurve: 'P-256' }, { name: 'X25519' }]) {
    const [a, b] = await Promise.all([1, 2].map(() =>
      subtle.generateKey(algorithm, false, ['deriveBits'])));
    const raw = await subtle.exportKey('raw', b.publicKey);
    const theirs = await subtle.importKey('raw', raw, algorithm, true, []);
    const one = await subtle.deriveBits({ ...algorithm, public: theirs }, a.privateKey, 60);
    const two = await subtle.deriveBits({ ...algorithm, public: a.publicKey }, b.privateKey);
    console.log(raw.byteLength, hex(one) === `${hex(two).slice(0, 15)}0`, a.publicKey.usages);
  }
}

async function wrapping() {
  const secret = await subtle.importKey('raw', data, 'AES-GCM', true, ['encrypt', 'decrypt']);
  const kw = await subtle.importKey('raw', data, 'AES-KW', false, ['wrapKey', 'unwrapKey']);
  const oaep = await load('rsa', { name: 'RSA-OAEP', hash: 'SHA-1' }, ['unwrapKey']);
  console.log(hex(await subtle.wrapKey('raw', secret, kw, 'AES-KW')));
  for (const [format, wrapper, unwrapper] of [
    ['jwk', kw, kw],
    ['raw', await subtle.getPublicKey(oaep, ['wrapKey']), oaep],
  ]) {
    const { name } = wrapper.algorithm;
    const wrapped = await subtle.wrapKey(format, secret, wrapper, name);
    const key =
      await subtle.unwrapKey(format, wrapped, unwrapper, name, 'AES-GCM', true, ['encrypt']);
    console.log(sorted(await subtle.exportKey('jwk', key)), KeyObject.from(key).export());
  }

  const gcm = { name: 'AES-GCM', iv: data };
  const aes = await subtle.generateKey({ name: 'AES-CBC', length: 192 }, false, ['encrypt']);
  aes.usages.push('decrypt');
  console.log(types.isCryptoKey(aes), aes.algorithm, await Promise.all([
    subtle.decrypt(gcm, secret, new Uint8Array(20)),
    subtle.decrypt(gcm, secret, new Uint8Array(3)),
    subtle.encrypt({ ...gcm, tagLength: 8 }, secret, data),
    subtle.encrypt({ name: 'AES-GCM' }, secret, data),
    subtle.encrypt(gcm, aes, data),
    subtle.decrypt({ name: 'AES-CBC', iv: data }, aes, data),
    subtle.exportKey('raw', aes),
    subtle.digest('MD5', data),
    subtle.digest('SHA-1', 'text'),
    subtle.importKey('raw', data, 'AES-GCM', true, []),
    subtle.importKey('raw', data.subarray(1), 'AES-GCM', true, ['encrypt']),
    subtle.importKey('raw', data, 'HKDF', true, ['deriveBits']),
    subtle.importKey('jwk', { kty: 'oct', k: hex(data), ext: false }, 'AES-GCM', true, ['encrypt']),
    load('P-256', { name: 'ECDSA', namedCurve: 'P-384' }, ['sign']),
    load('P-256', 'Ed25519', ['sign']),
  ].map(refusal)));
}

const hkdf = { name: 'HKDF', hash: 'SHA-1', salt: data, info: data };
console.log([
  ['sign', 'Ed25519'], ['sign', 'ECDSA'], ['digest', 'MD5'], ['exportKey', 'HKDF'],
  ['exportKey', 'ECDH'], ['getPublicKey', 'HMAC'], ['generateKey', { name: 'AES-KW', length: 25 }],
  ['encrypt', { name: 'AES-CBC', iv: data }], ['encrypt', { name: 'AES-CBC', iv: data.slice(1) }],
  ['deriveBits', hkdf], ['deriveBits', hkdf, 8], ['wrapKey', 'AES-KW', 'HMAC'],
  ['deriveKey', hkdf, { name: 'AES-GCM', length: 128 }], ['deriveKey', hkdf, 'X25519'],
  ['encapsulateKey', 'ML-KEM-768', 'AES-GCM'], ['frobnicate', 'SHA-1'],
].map((question) => SubtleCrypto.supports(...question)).join());

signatures().then(derivation).then(wrapping);
