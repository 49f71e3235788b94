// Connections: their events, half-close, back-pressure, corking, time-outs and resets.
const { AsyncLocalStorage } = require('async_hooks');
const { once } = require('events');
const net = require('net');

async function pair(serverOptions, clientOptions) {
  const server = net.createServer(serverOptions).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = net.connect({ port: server.address().port, host: '127.0.0.1', ...clientOptions });
  const [[peer]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  server.close();
  return [client, peer];
}

function readAll(socket) {
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk));
  return once(socket, 'end').then(() => Buffer.concat(chunks));
}

async function events() {
  const server = net.createServer((socket) => socket.pipe(socket)).listen(0);
  const client = net.connect(server.address().port, '127.0.0.1');
  const seen = [];
  for (const name of ['connectionAttempt', 'connect', 'ready', 'finish', 'data', 'end', 'close']) {
    client.on(name, () => seen.push(`${name}:${client.readyState}`));
  }
  client.end('é');
  console.log(client.pending, client.bytesWritten, client.remoteAddress);
  await once(client, 'connect');
  const { remoteAddress, localFamily, remotePort } = client;
  console.log(remoteAddress, localFamily, remotePort === server.address().port);
  await once(client, 'close');
  console.log(seen.join(' '), client.bytesRead, client.bytesWritten);
  client.connect(server.address().port, '127.0.0.1').end('again');
  console.log(`${await readAll(client)}`);
  await server[Symbol.asyncDispose]();
}

async function halfClose() {
  const [client, peer] = await pair({ allowHalfOpen: true });
  client.end('question');
  console.log(`${await readAll(peer)}`, peer.readyState);
  peer.cork();
  peer.write('616e', 'hex');
  peer.write(Buffer.from('..sw').subarray(2));
  peer.write('');
  peer.end('er\ud800');
  console.log(`${await readAll(client)}`);
  client.on('error', (error) => console.log(error.code)).write('late');
}

async function backPressure() {
  const [client, peer] = await pair({ pauseOnConnect: true });
  const pieces = [1, 2, 3].map((fill) => Buffer.alloc(3_000_001, fill));
  console.log(pieces.map((piece) => client.write(piece)), peer.bytesRead, peer.isPaused());
  client.end();
  peer.once('data', () => setTimeout(() => peer.resume(), 10, peer.pause()));
  const all = readAll(peer);
  peer.resume();
  console.log((await all).equals(Buffer.concat(pieces)), client.bytesWritten);
}

async function timeOutAndReset() {
  const [client, peer] = await pair();
  client.setTimeout(60_000).setTimeout(5);
  peer.setTimeout(1, () => console.log('cancelled')).setTimeout(0);
  await once(client, 'timeout');
  console.log(client.timeout, client.setKeepAlive(true, 2000).setNoDelay().destroyed);
  console.log(client.setTypeOfService(0x20).getTypeOfService());
  client.resetAndDestroy();
  console.log((await once(peer, 'error'))[0].message);
}

async function ownBuffer() {
  const seen = [];
  const callback = (count, buffer) => {
    seen.push(buffer.toString('utf8', 0, count));
    if (seen.length === 1) setImmediate(() => seen.push('|') && client.resume());
    return seen.length > 1;
  };
  const [client, peer] = await pair({}, { onread: { buffer: Buffer.alloc(3), callback } });
  peer.end('abcdefg');
  await once(client, 'close');
  console.log(seen.join(' '));
}

async function context() {
  const storage = new AsyncLocalStorage();
  const server = storage.run('server', () => net.createServer().listen(0));
  server.on('connection', (socket) => {
    const first = storage.getStore();
    socket.on('data', () => socket.end(`${first} ${storage.getStore()}`));
  });
  const client = storage.run('client', () => net.connect(server.address().port, '127.0.0.1'));
  client.on('data', (text) => console.log(`${text}`, storage.getStore())).write('.');
  console.log(process.getActiveResourcesInfo().includes('TCPServerWrap'));
  await once(client, 'close');
  server.unref();
}

(async () => {
  for (const step of [events, halfClose, backPressure, timeOutAndReset, ownBuffer, context]) {
    await step();
  }
})();
