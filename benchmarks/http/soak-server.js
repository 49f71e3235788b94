// The server that soak.js wears down. It needs --expose-gc, and prints its port.
'use strict';

const { readdirSync } = require('fs');
const http = require('http');

const LARGE = Buffer.alloc(4 * 2 ** 20);
const LIMITS = { headersTimeout: 2000, requestTimeout: 3000, connectionsCheckingInterval: 500 };

function measure() {
  globalThis.gc();
  return { descriptors: readdirSync('/proc/self/fd').length, heap: process.memoryUsage().heapUsed };
}

const server = http.createServer(LIMITS, (request, response) => {
  if (request.url === '/state') response.end(JSON.stringify(measure()));
  else if (request.url === '/large') response.end(LARGE);
  else if (request.url === '/echo') request.pipe(response);
  else if (request.url === '/late') setTimeout(() => response.end('late'), 50);
  else response.end('ok');
});
server.keepAliveTimeout = 0;

server.listen(0, '127.0.0.1', 4096, () => {
  console.log(server.address().port);
});
