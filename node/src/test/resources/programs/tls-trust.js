// Which servers a client trusts, and the code that it gives for the others.
'use strict';

const tls = require('tls');
const { ca, file, identity, meet } = require('./certificates/pair');

async function show(label, server, client) {
  console.log(`${label}:`, (await meet(server, client)).client);
}

(async () => {
  await show('trusted', {}, {});
  await show('default roots', {}, { ca: undefined });
  await show('wildcard', {}, { servername: 'a.example.test' });
  await show('other name', {}, { servername: 'a.b.example.test' });
  await show('own check', {}, { checkServerIdentity: () => new Error('not pinned') });
  await show('self-signed', identity('alone'), {});
  await show('self-signed, trusted', identity('alone'), { ca: file('alone.pem') });
  await show('expired', identity('expired'), {});
  await show('for clients', identity('client'), {});
  await show('chain', identity('distant', 'middle'), {});
  await show('no intermediate', identity('distant'), {});
  await show('unknown root', identity('distant', 'middle'), { ca: [] });
  await show('root sent', identity('server', 'root'), { ca: [] });
  await show('partial', identity('distant'), { ca: file('middle.pem') });
  await show('partial, allowed', identity('distant'),
    { ca: file('middle.pem'), allowPartialTrustChain: true });
  await show('issued by a leaf', identity('forged', 'rsa'), {});
  await show('outside constraints', identity('outside'), { ca: file('narrow.pem') });
  await show('revoked', identity('revoked'), { crl: file('root.crl') });
  await show('not revoked', {}, { crl: file('root.crl') });
  await show('no list', identity('distant', 'middle'), { crl: file('root.crl') });

  const verdict = (socket) => [socket.authorized, socket.authorizationError];
  console.log(await meet(identity('expired'), { rejectUnauthorized: false }, verdict));
  tls.setDefaultCACertificates([ca]);
  await show('new default roots', {}, { ca: undefined });
})();
