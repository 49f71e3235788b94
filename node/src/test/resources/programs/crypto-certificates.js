// X509Certificate, PKCS #12 and SPKAC, over files that OpenSSL made.
'use strict';

const { Certificate, X509Certificate, parsePKCS12 } = require('crypto');
const fs = require('fs');

const read = (name) => fs.readFileSync(`${__dirname}/../crypto/${name}`);
const all = ['ca', 'leaf', 'edwards'].map((name) => new X509Certificate(read(`${name}.pem`)));
const [root, leaf, edwards] = all;

for (const certificate of all) {
  const { raw, fingerprint512, ...legacy } = certificate.toLegacyObject();
  console.log(certificate, legacy, certificate.ca);
  console.log(all.map((other) =>
    [certificate.checkIssued(other), certificate.verify(other.publicKey)].join()));
  console.log(new X509Certificate(raw).toString() === structuredClone(certificate).toJSON());
}

for (const options of [
  {},
  { subject: 'always', wildcards: false },
  { partialWildcards: false, multiLabelWildcards: true },
]) {
  console.log(`EXAMPLE.test a.wild.example.test a.b.wild.example.test wild.example.test two.test
    www1.part.example.test .example.test subject.test`.split(/\s+/)
    .map((host) => leaf.checkHost(host, options)).join());
}
console.log(...['default', 'never'].map((subject) =>
  edwards.checkHost('edwards.test', { subject })));
console.log(['Rhino@EXAMPLE.test', 'rhino@example.test'].map((email) => leaf.checkEmail(email)));
console.log(['127.0.0.1', '2001:db8:0::1', '::1'].map((address) => leaf.checkIP(address)));

for (const passphrase of ['sécret', 'wrong']) {
  try {
    const { privateKey, certificate, additionalCertificates } =
      parsePKCS12(read('bundle.p12'), { passphrase });
    console.log(certificate.checkPrivateKey(privateKey), root.checkPrivateKey(privateKey));
    console.log(additionalCertificates.map(({ subject }) => subject));
  } catch (error) {
    console.log(error.code);
  }
}

const truncated = leaf.raw.subarray(0, 99);
for (const action of [() => new X509Certificate(truncated), () => leaf.checkIP('1')]) {
  try {
    action();
  } catch (error) {
    console.log(error.code);
  }
}

// The tag of the curve's name is spoilt, which leaves a certificate without a usable key.
const spoilt = Buffer.from(leaf.raw);
spoilt[spoilt.indexOf('06082a8648ce3d030107', 0, 'hex')] = 0x04;
console.log(new X509Certificate(spoilt).toLegacyObject().bits);

// This changes the salt's length in the copy of the algorithm that is not signed.
const altered = Buffer.from(leaf.raw);
altered[altered.lastIndexOf('a20402', undefined, 'hex') + 5] ^= 1;
console.log(new X509Certificate(altered).verify(root.publicKey));

const request = read('request.spkac');
console.log(Certificate.verifySpkac(request), `${Certificate.exportChallenge(request)}`);
console.log(`${Certificate.exportPublicKey(request)}` === root.publicKey.export({
  type: 'spki', format: 'pem',
}));
request[request.length - 10] ^= 1;
console.log(Certificate.verifySpkac(request), Certificate.exportChallenge('nonsense'));
