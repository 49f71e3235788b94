// Servers that ask for a certificate, and the forms in which keys are given.
'use strict';

const { ca, file, identity, meet } = require('./certificates/pair');

const peer = (socket) =>
  `${socket.getPeerCertificate().subject?.CN} ${socket.authorized} ${socket.authorizationError}`;

(async () => {
  for (const maxVersion of ['TLSv1.2', 'TLSv1.3']) {
    const strict = { ca, requestCert: true, maxVersion };
    console.log(await meet(strict, identity('client'), peer));
    console.log((await meet(strict, {}, peer)).server);
    console.log((await meet(strict, identity('alone'), peer)).server);
    console.log(await meet({ ...strict, rejectUnauthorized: false }, identity('server'), peer));
  }
  console.log(await meet({ key: file('locked.key'), passphrase: 'sésame' }, {}, peer));
  const pfx = [{ buf: file('distant.pfx'), passphrase: 'secret' }];
  console.log(await meet({ key: undefined, cert: undefined, pfx }, {}, peer));
  const saved = (text) => `\ufeff${text}`.replaceAll('\n', '\r\n');
  console.log(await meet({ key: saved(file('leaf.key')) }, { ca: saved(ca) }, peer));
  console.log(await meet(identity('edwards'), {}, peer));
  const both = {
    key: [file('rsa.key'), file('leaf.key')],
    cert: [file('server.pem'), file('rsa.pem')],
  };
  for (const ciphers of ['aRSA+kECDHE', 'ECDHE-ECDSA-AES128-GCM-SHA256']) {
    console.log(await meet(both, { ciphers, maxVersion: 'TLSv1.2' }, peer));
  }
})();
