// Sockets and servers that move to a worker thread.
const { once } = require('events');
const net = require('net');
const { Worker } = require('worker_threads');

const worker = new Worker(`const net = require('net');
const { parentPort } = require('worker_threads');
parentPort.on('message', ({ socket, server, bound }) => {
  socket?.on('data', (text) => socket.end('worker got ' + text));
  const own = bound ? net.createServer().listen(bound) : server;
  own?.on('connection', (client) => client.end('worker accepted'));
  parentPort.postMessage('ready');
});`, { eval: true });

async function move(name, object) {
  worker.postMessage({ [name]: object }, [object]);
  await once(worker, 'message');
}

(async () => {
  let moved;
  const server = net.createServer((socket) => {
    moved = move('socket', socket);
    console.log(socket.destroyed);
  }).listen(0);
  const { port } = server.address();
  const client = net.connect(port, '127.0.0.1');
  await move('socket', client).catch((error) => console.log(error.code));
  client.write('this');
  console.log(`${await once(client, 'data')}`);
  await moved;
  await move('server', server);
  console.log(server.listening, `${await once(net.connect(port, '127.0.0.1'), 'data')}`);
  const bound = new net.BoundSocket({ host: '127.0.0.1' });
  const place = bound.address();
  await move('bound', bound);
  console.log(`${await once(net.connect(place.port, '127.0.0.1'), 'data')}`);
  await worker.terminate();
  console.log((await once(net.connect(port, '127.0.0.1'), 'error'))[0].code);
})();
