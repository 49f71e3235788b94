// Mistakes in options, and the matching of host names.
'use strict';

const tls = require('tls');
const { file, identity } = require('./certificates/pair');

for (const options of [
  { minVersion: 'TLSv9' },
  { minVersion: 'TLSv1.2', secureProtocol: 'TLS_method' },
  { secureProtocol: 'SSLv3_method' },
  { ciphers: 'nonsense' },
  { ciphers: 'HIGH:!ALL' },
  { ciphers: ':' },
  { ciphers: 'RC4-SHA:ECDHE+AESGCM' },
  { ecdhCurve: 'nonsense' },
  { cert: 'nonsense' },
  { key: 'nonsense' },
  { crl: 'nonsense' },
  { ca: 1 },
  { key: file('locked.key'), passphrase: 'wrong' },
  { ...identity('server'), cert: file('root.pem') },
  { sessionTimeout: -1 },
]) {
  try {
    console.log(tls.createSecureContext(options) instanceof tls.SecureContext);
  } catch (error) {
    console.log(error.code);
  }
}

for (const [host, subjectaltname, CN] of [
  ['A.b.c.', 'DNS:a.B.c'],
  ['a.b.c', 'DNS:*.b.c'],
  ['b.c', 'DNS:*.b.c'],
  ['a.c', 'DNS:*.c'],
  ['ab.b.c', 'DNS:a*.b.c'],
  ['a.b.c', 'DNS:a.*.c'],
  ['xn--a.b.c', 'DNS:xn--*.b.c'],
  ['a.b.c', undefined, 'a.b.c'],
  ['a.b.c', 'DNS:other', 'a.b.c'],
  ['a.b.c', 'DNS:"x\\u002c DNS:a.b.c"'],
  ['a.b.c', 'URI:"x, DNS:a.b.c, y"'],
  ['::1', 'IP Address:0:0:0:0:0:0:0:1'],
  ['127.0.0.1', 'DNS:127.0.0.1', '127.0.0.1'],
]) {
  const mismatch = tls.checkServerIdentity(host, { subjectaltname, subject: { CN } });
  console.log(mismatch?.reason ?? 'match');
}

const out = {};
tls.convertALPNProtocols(['h2', 'http/1.1'], out);
console.log(out, tls.getCiphers().includes('ecdhe-rsa-aes128-gcm-sha256'));
for (const protocols of [['a', ''], Buffer.of(0), Buffer.of(1, 97, 9), Buffer.of(2, 97)]) {
  try {
    tls.convertALPNProtocols(protocols, {});
  } catch (error) {
    console.log(error.code, error.message);
  }
}
console.log(tls.rootCertificates.length > 0, Object.isFrozen(tls.rootCertificates));
