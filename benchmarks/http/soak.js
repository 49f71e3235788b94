// Checks that a server lasts: node soak.js [--seconds=300] [--connections=10000] [--runtime=badak].
// It holds many connections at once, and then meets good, aborted, slow and malformed requests. At
// the end it must answer, with the descriptors that it started with, and with no more live heap
// than after the first fifth of the time.
'use strict';

const net = require('net');
const { text } = require('stream/consumers');
const { setTimeout: sleep } = require('timers/promises');
const { parseArgs } = require('util');
const { BADAK, launch } = require('./launch');

const { values: options } = parseArgs({
  options: {
    runtime: { type: 'string', default: BADAK },
    seconds: { type: 'string', default: '300' },
    connections: { type: 'string', default: '10000' },
  },
});

const BATCH = 200;
const CLIENTS_OF_A_KIND = 4;

const head = (line, more = '') => `${line} HTTP/1.1\r\nHost: soak\r\n${more}\r\n`;
const LAST = 'Connection: close\r\n';

/** What each kind of client sends, and then does. The rest wait for the server to close. */
const KINDS = [
  [head('GET /').repeat(20) + head('GET /late') + head('GET /', LAST)],
  [`${head('PUT /echo', `${LAST}Transfer-Encoding: chunked\r\n`)}2\r\nhi\r\n0\r\n\r\n`],
  [head('GET /late').repeat(3), socket => socket.destroy()],
  [head('GET /large'), socket => socket.once('data', () => socket.resetAndDestroy())],
  [`${head('PUT /echo', 'Content-Length: 100\r\n')}part`, socket => socket.end()],
  [''],
  ['GET / HTTP/1.1\r\nHost: so'],
  [`${head('PUT /echo', 'Content-Length: 100\r\n')}part`],
  ['\x16\x03\x01 not HTTP at all'],
  [head('PUT /', 'Content-Length: 1\r\nTransfer-Encoding: chunked\r\n')],
  [head('GET /', `Cookie: ${'x'.repeat(20_000)}\r\n`)],
];

let port;

const connect = () => net.connect(port, '127.0.0.1');

function visit([input, then]) {
  const socket = connect().on('error', () => {}).resume();
  socket.write(input, () => then?.(socket));
  return new Promise(resolve => socket.on('close', resolve));
}

/** Once the server has had the time to notice what has closed. */
async function stateOfServer() {
  await sleep(2000);
  const socket = connect();
  socket.write(head('GET /state', LAST));
  return JSON.parse((await text(socket)).split('\r\n\r\n')[1]);
}

function ask(socket) {
  socket.write(head('GET /'));
  return new Promise(resolve => socket.once('data', () => resolve(socket)));
}

async function holdConnections(count) {
  const sockets = [];
  while (sockets.length < count) {
    const length = Math.min(BATCH, count - sockets.length);
    sockets.push(...await Promise.all(Array.from({ length }, () => ask(connect()))));
  }
  await Promise.all(sockets.map(ask));
  console.log(`${count} connections, each answered twice:`, await stateOfServer());
  for (const socket of sockets) socket.destroy();
}

async function load(seconds) {
  const deadline = Date.now() + seconds * 1000;
  let visits = 0;
  await Promise.all(KINDS.flatMap(kind => Array.from({ length: CLIENTS_OF_A_KIND }, async () => {
    // The pause keeps closed connections from using up the ports of loopback.
    for (; Date.now() < deadline; visits++) await Promise.all([visit(kind), sleep(20)]);
  })));
  const state = await stateOfServer();
  console.log(`${visits} connections in ${seconds} s:`, state);
  return state;
}

async function main() {
  const server = await launch(options.runtime, 'soak-server.js', '--expose-gc');
  port = server.port;
  const start = await stateOfServer();
  console.log('at the start:', start);
  await holdConnections(Number(options.connections));
  const early = await load(options.seconds / 5);
  const late = await load(options.seconds * 4 / 5);
  const holds = late.descriptors <= start.descriptors && late.heap <= early.heap;
  console.log(holds ? 'passed' : 'FAILED');
  process.exitCode = holds ? 0 : 1;
  server.child.kill();
}

main();
