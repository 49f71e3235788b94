// What the TLS tests share: the files beside this one, and a client and server that meet.
'use strict';

const { once } = require('events');
const fs = require('fs');
const path = require('path');
const tls = require('tls');

const file = (name) => fs.readFileSync(path.join(__dirname, name));
const ca = file('root.pem');

/** The first name is the certificate's, and the others are its issuers'. */
function identity(...names) {
  const key = ['rsa', 'edwards'].includes(names[0]) ? names[0] : 'leaf';
  return { key: file(`${key}.key`), cert: names.map((name) => file(`${name}.pem`)).join('') };
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

/** Gives what `look` sees of each socket once it is secure, or the code of its error. */
async function meet(serverOptions, clientOptions, look = () => 'secure') {
  const server = tls.createServer({ ...identity('server'), ...serverOptions });
  const outcome = {};
  const heard = new Promise((resolve) => {
    server.on('tlsClientError', (error) => resolve(error.code ?? error.message));
    server.on('secureConnection', (socket) => {
      resolve(look(socket));
      socket.on('error', () => {}).resume().end();
    });
  });
  const client = tls.connect({ ...await listen(server), ca, ...clientOptions });
  client.on('secureConnect', () => (outcome.client = look(client))).resume();
  client.on('error', (error) => (outcome.client = error.code ?? error.message));
  await new Promise((resolve) => client.on('close', resolve));
  outcome.server = await heard;
  server.close();
  return outcome;
}

module.exports = { ca, file, identity, listen, meet };
