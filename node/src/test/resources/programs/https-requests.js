// HTTPS through agents and through fetch: reuse of connections and sessions, and distrust.
'use strict';

const { once } = require('events');
const https = require('https');
const { text } = require('stream/consumers');
const tls = require('tls');
const { ca, identity, listen } = require('./certificates/pair');

(async () => {
  let connections = 0;
  const server = https.createServer(identity('server'), (request, response) => {
    const { socket } = request;
    response.end(`${connections} ${socket.alpnProtocol} ${socket.isSessionReused()}`);
  }).on('secureConnection', () => connections++);
  const place = await listen(server);
  const get = (options) => once(https.get({ ...place, ...options }), 'response')
    .then(([response]) => text(response), (error) => error.code);

  for (const keepAlive of [true, false]) {
    const agent = new https.Agent({ keepAlive, ca });
    console.log(await get({ agent }), await get({ agent }));
    agent.destroy();
  }
  console.log(await get({}));
  console.log(await get({ ca, headers: { host: 'elsewhere.test' } }));

  const url = `https://127.0.0.1:${place.port}/`;
  console.log(await fetch(url).catch((error) => `${error} ${error.cause.code}`));
  tls.setDefaultCACertificates([ca]);
  console.log((await fetch(url)).status);
  server.close();
})();
