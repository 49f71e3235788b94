// A server, as a client sees it on the wire. The connections are streams in memory.
'use strict';

const http = require('http');
const { Duplex } = require('stream');

const get = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: h\r\n${more}\r\n`;
const LAST = 'Connection: close\r\n';

async function talk(title, input, onRequest, options = {}, prepare = () => {}) {
  const server = http.createServer(options, onRequest);
  let text = '';
  await new Promise(resolve => {
    const connection = new Duplex({
      read() {},
      write(bytes, encoding, callback) {
        text += bytes.toString('latin1');
        callback();
      },
      final: resolve,
      destroy: resolve,
    });
    prepare(server, connection);
    server.emit('connection', connection);
    connection.push(input);
  });
  console.log(`${title}:`, JSON.stringify(text.replace(/Date: \w+, .*GMT/g, 'Date')));
}

function refusal(action) {
  try {
    action();
  } catch (error) {
    console.log(error.name, error.code);
  }
}

async function main() {
  await talk('pipelined', get('/slow') + get('/quick', LAST), (request, response) => {
    if (request.url === '/slow') setImmediate(() => response.end('first é'));
    else response.writeHead(201, 'Made', ['a', '1', 'a', '2']).end(Buffer.from('second'));
  });
  await talk('HEAD and 204', `HEAD${get('/').slice(3)}${get('/', LAST)}`, (request, response) => {
    if (request.method === 'GET') response.statusCode = 204;
    response.end('dropped');
  });
  await talk('old', 'GET / HTTP/1.0\r\n\r\n', (request, response) => response.end('6869', 'hex'));
  const chunked = get('/', `${LAST}Transfer-Encoding: chunked\r\n`);
  await talk('trailers', `${chunked}2\r\nhi\r\n0\r\nX: 1\r\n\r\n`,
      (request, response) => request.on('end', () => {
        response.addTrailers(request.trailers);
        response.end();
      }).pipe(response, { end: false }));
  const repeated =
      'Cookie: a\r\ncookie: b\r\nAge: 1\r\nAge: 2\r\nX: 1\r\nx: 2\r\nSet-Cookie: s\r\n';
  await talk('fields', get('/', repeated + LAST), (request, response) => {
    console.log(request.headers, request.headersDistinct.age, request.rawHeaders.length);
    response.setHeader('A', 1).appendHeader('a', ['2']).setHeader('U', ['x', 'y']);
    response.setHeaders(new Map([['Gone', '1']])).removeHeader('gone');
    console.log(response.getHeaders(), response.getRawHeaderNames(), response.hasHeader('u'));
    refusal(() => response.setHeader('a b', 'c'));
    refusal(() => response.setHeader('a', 'b\r\nc: d'));
    refusal(() => response.writeHead(99));
    refusal(() => response.writeHead(200, 'OK\n'));
    response.writeHead(200, 'OK').end();
    refusal(() => response.setHeader('late', '1'));
  }, { uniqueHeaders: ['u'] });
  await talk('interim', get('/', `Expect: 100-continue\r\n${LAST}`), (request, response) => {
    response.writeEarlyHints({ link: ['</a>; rel=preload', '</b>'] });
    response.writeInformation(110, { step: 1 });
    response.end();
  });
  await talk('strict length', get('/', LAST), (request, response) => {
    response.strictContentLength = true;
    response.setHeader('Content-Length', 2);
    response.write('ab');
    refusal(() => response.write('c'));
    response.end();
  });

  const answer = (request, response) => response.end();
  await talk('expectation', get('/', `Expect: more\r\n${LAST}`), answer);
  await talk('no host', 'GET / HTTP/1.1\r\n\r\n', answer);
  await talk('malformed', 'GET / HTTP/1.1\r\nA b\r\n\r\n', answer);
  await talk('too large', get('/'.repeat(99)), answer, { maxHeaderSize: 64 });
  await talk('too many', get('/', 'a: b\r\n'.repeat(3)), answer, {}, server => {
    server.maxHeadersCount = 2;
  });
  await talk('limited', get('/') + get('/', LAST), answer, {}, server => {
    server.maxRequestsPerSocket = 1;
  });

  process.once('uncaughtException', error => console.log('uncaught', error.message));
  await talk('a listener throws', get('/', LAST), (request, response) => {
    setImmediate(() => response.end());
    throw new Error('on purpose');
  });

  const UPGRADE = 'Connection: upgrade\r\nUpgrade: echo\r\n';
  await talk('declined', get('/', UPGRADE + LAST), answer);
  await talk('upgraded', `${get('/', UPGRADE)}early`, answer, {}, server => {
    server.on('upgrade', (request, socket, head) => socket.end(`${request.upgrade} ${head}`));
  });
  await talk('after a body', `${get('/', `${UPGRADE}Content-Length: 2\r\n`)}a`, answer, {},
      (server, connection) => server.on('upgrade', (request, stream) => {
        let body = '';
        request.on('data', bytes => (body += bytes));
        stream.on('data', bytes => stream.end(`${body} then ${bytes}`));
        setImmediate(() => connection.push('braw'));
      }));
}

main();
