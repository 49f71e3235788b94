// Data over TLS: long writes, half-closing, other transports, sessions and renegotiation.
'use strict';

const { once } = require('events');
const net = require('net');
const { duplexPair } = require('stream');
const { buffer, text } = require('stream/consumers');
const tls = require('tls');
const { ca, identity, listen } = require('./certificates/pair');

async function echo(maxVersion) {
  const options = { ...identity('server'), maxVersion, allowHalfOpen: true };
  const server = tls.createServer(options, (socket) => {
    const chunks = [];
    socket.on('data', (chunk) => chunks.push(chunk));
    socket.on('end', () => setImmediate(() => socket.end(Buffer.concat(chunks))));
  });
  const place = { ...await listen(server), ca };
  const sent = Buffer.alloc(600_000, 'badak');
  const first = tls.connect(place).end(sent);
  const [session] = await once(first, 'session');
  console.log(maxVersion, first.isSessionReused(), sent.equals(await buffer(first)));
  const second = tls.connect({ ...place, session }).end('né');
  await once(second, 'secureConnect');
  console.log(second.isSessionReused(), second.authorized, await text(second));
  server.close();
}

async function overPair() {
  const [near, far] = duplexPair();
  new tls.TLSSocket(far, { isServer: true, ...identity('server') }).end('from a pair');
  console.log(await text(tls.connect({ socket: near, ca })));
}

async function startLate() {
  const server = net.createServer((plain) => {
    plain.on('data', (line) => {
      console.log(`plain: ${line}`);
      plain.write('go');
      const secure = new tls.TLSSocket(plain, { isServer: true, ...identity('server') });
      secure.pipe(secure);
    });
  });
  const plain = net.connect(await listen(server));
  plain.write('STARTTLS');
  await once(plain, 'data');
  console.log(await text(tls.connect({ socket: plain, ca, host: 'localhost' }).end('secret')));
  server.close();
}

async function renegotiate() {
  const server = tls.createServer({ ...identity('server'), maxVersion: 'TLSv1.2' }, (socket) => {
    socket.resume().on('error', (error) => {
      console.log(error.code);
      socket.destroy();
    });
  });
  const socket = tls.connect({ ...await listen(server), ca }).on('error', () => {}).resume();
  let count = 0;
  socket.on('secureConnect', () => setImmediate(() => socket.renegotiate({}, () => count++)));
  await new Promise((resolve) => socket.on('close', resolve));
  console.log(count);
  server.close();
}

async function stranger(greeting, handshakeTimeout) {
  const server = tls.createServer({ ...identity('server'), handshakeTimeout });
  const socket = net.connect(await listen(server)).on('error', () => {});
  socket.write(greeting);
  console.log((await once(server, 'tlsClientError'))[0].code);
  socket.destroy();
  server.close();
}

(async () => {
  await echo('TLSv1.2');
  await echo('TLSv1.3');
  await overPair();
  await startLate();
  await renegotiate();
  await stranger('GET / HTTP/1.1\r\n\r\n');
  await stranger('*'.repeat(99));
  await stranger('\x16\x03\x01', 10);
})();
