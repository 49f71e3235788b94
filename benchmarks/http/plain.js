// The least that a server can do. It prints its port.
'use strict';

const server = require('http').createServer((request, response) => {
  response.setHeader('Content-Type', 'text/plain');
  response.end('Hello, world!');
});

server.listen(0, '127.0.0.1', () => console.log(server.address().port));
