// Sockets on the JDK's own channels, as on systems other than Linux.
process.env.BADAK_TRANSPORT = 'nio';
const dgram = require('dgram');
const { once } = require('events');
const net = require('net');

async function echo(place) {
  const server = net.createServer({ noDelay: true }, (socket) => socket.pipe(socket)).listen(place);
  await once(server, 'listening');
  const target = { ...place, port: server.address().port };
  console.log((await once(net.createServer().listen(place.path ?? target), 'error'))[0].code);
  const client = net.connect(target).end(Buffer.alloc(5_000_000, 1));
  let count = 0;
  for await (const chunk of client) count += chunk.length;
  await server[Symbol.asyncDispose]();
  console.log(count, (await once(net.connect(target), 'error'))[0].syscall);
}

(async () => {
  await echo({ port: 0, host: '127.0.0.1' });
  await echo({ path: 'echo.sock' });
  const socket = dgram.createSocket('udp4');
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  socket.send('datagram', socket.address().port);
  const [message, { address }] = await once(socket, 'message');
  console.log(`${message}`, address);
  socket.close();
})();
