// Versions, ciphers, groups, SNI and ALPN, and what a socket tells of them afterwards.
'use strict';

const tls = require('tls');
const { identity, meet } = require('./certificates/pair');

(async () => {
  const terms = (socket) => `${socket.getProtocol()} ${Object.values(socket.getCipher())}`;
  console.log(await meet({}, {}, terms));
  console.log(await meet({ maxVersion: 'TLSv1.2' }, {}, terms));
  console.log(await meet({ ciphers: 'ECDHE+CHACHA20:ECDHE+AESGCM' },
    { maxVersion: 'TLSv1.2' }, terms));
  console.log(await meet({ minVersion: 'TLSv1.3' }, { maxVersion: 'TLSv1.2' }));
  console.log(await meet({ ciphers: 'TLS_AES_128_GCM_SHA256' },
    { ciphers: 'TLS_AES_256_GCM_SHA384' }));
  console.log(await meet({ ecdhCurve: 'P-384' }, {}, (socket) => socket.getEphemeralKeyInfo()));

  const protocol = (socket) => socket.alpnProtocol;
  console.log(await meet({ ALPNProtocols: ['b', 'a'] }, { ALPNProtocols: ['a', 'b'] }, protocol));
  console.log(await meet({ ALPNProtocols: ['b'] }, {}, protocol));
  console.log(await meet({ ALPNProtocols: ['b'] }, { ALPNProtocols: ['a'] }, protocol));
  const ALPNCallback = ({ protocols }) => protocols.at(-1);
  console.log(await meet({ ALPNCallback }, { ALPNProtocols: ['a', 'c'] }, protocol));

  const SNICallback = (name, done) => setImmediate(() => {
    if (name === 'bad.example.test') done(new Error('no such host'));
    else done(null, tls.createSecureContext(identity('distant', 'middle')));
  });
  const names = (socket) => {
    const chain = [];
    for (let link = socket.getPeerCertificate(true); link?.subject && !chain.includes(link);) {
      chain.push(link);
      link = link.issuerCertificate;
    }
    return [socket.servername, ...chain.map((link) => link.subject.CN)].join();
  };
  console.log(await meet({ SNICallback }, { servername: 'a.example.test' }, names));
  console.log(await meet({ SNICallback }, { servername: 'bad.example.test' }, names));
  console.log(await meet({ SNICallback }, {}, names));

  const secret = (socket) => socket.exportKeyingMaterial(16, 'EXPORTER-test').toString('hex');
  const { client, server } = await meet({}, {}, secret);
  console.log(client.length, client === server);
  console.log(await meet({}, {}, (socket) =>
    (socket.getX509Certificate() ?? socket.getPeerX509Certificate()).subject));
})();
