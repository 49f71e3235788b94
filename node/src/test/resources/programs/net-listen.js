// Listening and connecting: failures, Unix sockets, limits, signals and the choice of an address.
const channels = require('diagnostics_channel');
const { once } = require('events');
const fs = require('fs');
const net = require('net');
const { PerformanceObserver } = require('perf_hooks');

const failure = async (emitter) => (await once(emitter, 'error'))[0];
const brief = ({ code, syscall, message }) => `${code} ${syscall} ${message.replace(/:\d{4,5}/, ':N')}`;

async function listening(server, ...args) {
  await once(server.listen(...args), 'listening');
  return server.address().port;
}

async function failures() {
  const server = net.createServer();
  const port = await listening(server, 0, '127.0.0.1');
  console.log(brief(await failure(net.createServer().listen(port, '127.0.0.1'))));
  server.close();
  console.log((await new Promise((resolve) => server.close(resolve))).code, server.address());
  console.log(brief(await failure(net.connect(port, '127.0.0.1'))));
  console.log(brief(await failure(net.connect('missing.sock'))));
  console.log(brief(await failure(net.createServer().listen('no/such.sock'))));
  const lookup = (host, options, done) =>
    done(null, ['127.0.0.1', '127.0.0.2'].map((address) => ({ address, family: 4 })));
  const error = await failure(net.connect({ host: 'several', port, lookup }));
  console.log(error.name, error.code, error.errors.map(({ address }) => address));
  const second = net.createServer((socket) => socket.end());
  await listening(second, port, '127.0.0.2');
  const client = net.connect({ host: 'several', port, lookup }).resume();
  await once(client, 'connect');
  console.log(client.remoteAddress, client.autoSelectFamilyAttemptedAddresses.length);
  second.close();
}

async function unix() {
  const directory = 'é '.repeat(30);
  fs.mkdirSync(directory);
  process.chdir(directory);
  const server = net.createServer((socket) => socket.end('local'));
  await listening(server, { path: 'with space.sock', writableAll: true });
  console.log(server.address(), (fs.statSync('with space.sock').mode & 0o222).toString(8));
  const client = net.connect('with space.sock');
  console.log(`${await once(client, 'data')}`, client.address(), client.remoteAddress);
  server.close();
  console.log(fs.readdirSync('.'));
}

async function limits() {
  const controller = new AbortController();
  const server = net.createServer();
  const port = await listening(server, { port: 0, host: '127.0.0.1', signal: controller.signal });
  server.maxConnections = 1;
  const first = net.connect({ port, host: '127.0.0.1', signal: controller.signal });
  await once(server, 'connection');
  net.connect(port, '127.0.0.1').resume();
  console.log((await once(server, 'drop'))[0].remoteAddress);
  console.log(await new Promise((resolve) => server.getConnections((_, count) => resolve(count))));
  controller.abort();
  console.log((await failure(first)).name, server.listening);

  const blockList = new net.BlockList();
  blockList.addCIDRs(net.BlockList.PRIVATE_RANGES);
  blockList.addAddresses(['1.1.1.1', '1.1.1.1']);
  blockList.removeCIDR('10.0.0.0/8');
  console.log(blockList.size, blockList.check('10.1.1.1'), blockList.rules[0]);
  console.log((await failure(net.connect({ port, host: '127.0.0.1', blockList }))).code);
  const guarded = net.createServer({ blockList }, () => console.log('let in'));
  await once(net.connect(await listening(guarded, 0), '127.0.0.1').resume(), 'close');
  guarded.close();
}

async function observed() {
  const seen = [];
  const names = ['net.client.socket', 'net.server.socket', 'tracing:net.server.listen:asyncEnd'];
  for (const name of names) channels.subscribe(name, () => seen.push(name));
  const entry = new Promise((resolve) => {
    new PerformanceObserver((list) => resolve(list.getEntries()[0])).observe({ type: 'net' });
  });
  const bound = new net.BoundSocket({ host: '127.0.0.1' });
  const { port } = bound.address();
  const server = net.createServer((socket) => socket.end()).listen(bound);
  await once(net.connect(port, '127.0.0.1').resume(), 'close');
  const { name, detail } = await entry;
  console.log(seen, name, detail.host);
  server.close();
}

(async () => {
  for (const step of [failures, unix, limits, observed]) await step();
})();
