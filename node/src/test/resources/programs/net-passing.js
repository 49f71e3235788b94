// Servers and sockets that are sent to a forked child.
const { fork } = require('child_process');
const dgram = require('dgram');
const { once } = require('events');
const fs = require('fs');
const net = require('net');

fs.writeFileSync('child.js', `process.on('message', (kind, sent) => {
  if (kind === 'socket') sent.on('data', (text) => sent.end('child got ' + text));
  if (kind === 'server') sent.on('connection', (socket) => sent.close(socket.end('accepted')));
  if (kind === 'udp') sent.on('message', (text) => sent.close(process.send('udp ' + text)));
  process.send(sent.constructor.name);
});`);

(async () => {
  const child = fork('child.js');
  const server = net.createServer((socket) => child.send('socket', socket)).listen(0);
  const client = net.connect(server.address().port, '127.0.0.1');
  console.log((await once(child, 'message'))[0]);
  console.log(await new Promise((resolve) => server.getConnections((_, count) => resolve(count))));
  const closed = once(server.close(), 'close');
  client.write('this');
  console.log(`${await once(client, 'data')}`);
  await closed;

  const given = net.createServer().listen(0);
  const { port } = given.address();
  child.send('server', given);
  console.log((await once(child, 'message'))[0]);
  given.close();
  console.log(`${await once(net.connect(port, '127.0.0.1'), 'data')}`);

  const udp = dgram.createSocket('udp4');
  const place = udp.bindSync({ address: '127.0.0.1' });
  child.send('udp', udp);
  await once(child, 'message');
  udp.close();
  const sender = dgram.createSocket('udp4');
  sender.send('arrived', place.port, () => sender.close());
  console.log((await once(child, 'message'))[0]);
  child.disconnect();
})();
