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
  {}, { subject: 'always', wildcards: false }, { partialWildcards: false, multiLabelWildcards: true },
]) {
  console.log(`EXAMPLE.test a.wild.example.test a.b.wild.example.test wild.example.test two.test
    www1.part.example.test .example.test subject.test`.split(/\s+/)
    .map((host) => leaf.checkHost(host, options)).join());
}
console.log(edwards.checkHost('edwards.test'), edwards.checkHost('edwards.test', { subject: 'never' }));
console.log(['Rhino@EXAMPLE.test', 'rhino@example.test'].map((email) => leaf.checkEmail(email)));
console.log(['127.0.0.1', '2001:db8:0::1', '::1'].map((address) => leaf.checkIP(address)));

for (const [name, passphrase] of [['bundle.p12', 'sécret'], ['bundle.p12', 'wrong']]) {
  try {
    const { privateKey, certificate, additionalCertificates } = parsePKCS12(read(name), { passphrase });
    console.log(certificate.checkPrivateKey(privateKey), root.checkPrivateKey(privateKey));
    console.log(additionalCertificates.map(({ subject }) => subject));
  } catch (error) {
    console.log(error.code);
  }
}

for (const action of [() => new X509Certificate(leaf.raw.subarray(0, 99)), () => leaf.checkIP('1')]) {
  try {
    action();
  } catch (error) {
    console.log(error.code);
  }
}

const request = read('request.spkac');
console.log(Certificate.verifySpkac(request), `${Certificate.exportChallenge(request)}`);
console.log(`${Certificate.exportPublicKey(request)}` === root.publicKey.export({
  type: 'spki', format: 'pem',
}));
request[request.length - 10] ^= 1;
console.log(Certificate.verifySpkac(request), Certificate.exportChallenge('nonsense'));
