// How a server gets rid of clients that are slow, idle or gone.
'use strict';

const { once } = require('events');
const http = require('http');
const net = require('net');
const { text } = require('stream/consumers');

const GET = 'GET / HTTP/1.1\r\nHost: h\r\n\r\n';
const HALF_A_BODY = 'PUT / HTTP/1.1\r\nHost: h\r\nContent-Length: 2\r\n\r\na';

async function talk(title, options, input, onRequest) {
  const server = http.createServer({ connectionsCheckingInterval: 5 });
  // The limits apply only once the input is there, however slow the machine.
  server.on('connection', socket => {
    socket.prependListener('data', () => Object.assign(server, options));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const client = net.connect(server.address().port, '127.0.0.1');
  server.on('request', (request, response) => onRequest(response, server, client));
  client.write(input);
  const answer = await text(client).catch(() => '');
  await once(server.close(), 'close');
  console.log(title, JSON.stringify(answer.split('\r\n')[0]));
}

async function main() {
  await talk('headers', { headersTimeout: 30 }, 'GET / HT');
  await talk('body', { requestTimeout: 30 }, HALF_A_BODY, () => {});
  await talk('idle', { keepAliveTimeout: 10, keepAliveTimeoutBuffer: 0 }, GET, response => {
    response.end();
  });
  await talk('inactive', {}, GET, response => response.setTimeout(10, () => {
    response.writeHead(504, { connection: 'close' }).end();
  }));
  await talk('closed when idle', {}, GET, (response, server) => {
    response.end(() => setImmediate(() => server.closeIdleConnections()));
  });
  await talk('closed by force', {}, GET, (response, server) => server.closeAllConnections());

  const events = [];
  await new Promise(resolve => talk('gone', {}, GET, (response, server, client) => {
    response.req.signal.addEventListener('abort', () => events.push('signal'));
    response.on('close', () => events.push('response closed'));
    response.req.on('error', error => resolve(events.push(error.code)));
    client.end();
  }));
  process.on('exit', () => console.log(events));
}

main();
