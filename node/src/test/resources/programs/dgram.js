// Datagrams: the forms of sending, connecting, options, multicast on loopback, and failures.
const dgram = require('dgram');
const { once } = require('events');
const { BlockList } = require('net');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.code, error.message);
  }
}

(async () => {
  const server = dgram.createSocket('udp4');
  attempt(() => server.address());
  await once(server.bind(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const client = dgram.createSocket({ type: 'udp4', sendBufferSize: 10_000 });
  const relay = async (...args) => {
    const sent = new Promise((resolve) => client.send(...args, (_, count) => resolve(count)));
    const [message, sender] = await once(server, 'message');
    console.log([`${message}`, await sent, sender.size, sender.family, sender.address]);
  };
  await relay('é', port);
  await relay(['a', Buffer.from('b'), new Uint16Array([0x6463])], port, '127.0.0.1');
  await relay(Buffer.from('abcdef'), 2, 3, port, '127.0.0.1');
  await relay([], port);
  const huge = Buffer.alloc(70_000);
  const tooLong = await new Promise((resolve) => client.send(huge, port, '127.0.0.1', resolve));
  console.log(tooLong.code, tooLong.syscall, tooLong.address);
  await new Promise((resolve) => client.connect(port, resolve));
  await relay('connected');
  attempt(() => client.remoteAddress().port === port);
  attempt(() => client.send('a', 0, 1, port));
  client.disconnect();
  attempt(() => client.remoteAddress());
  attempt(() => [client.getSendBufferSize(), client.setTTL(9), client.getSendQueueCount()]);
  attempt(() => client.setTTL(256));
  attempt(() => client.addMembership('no address'));
  attempt(() => server.bind());
  const rival = dgram.createSocket('udp4').bind(port, '127.0.0.1');
  console.log((await once(rival, 'error'))[0].code);

  const member = dgram.createSocket({ type: 'udp4', reuseAddr: true });
  const group = member.bindSync().port;
  member.addMembership('239.1.2.3', '127.0.0.1');
  member.addSourceSpecificMembership('127.0.0.1', '232.1.2.3', '127.0.0.1');
  member.setMulticastInterface('127.0.0.1');
  member.setMulticastTTL(0);
  member.send('to the group', group, '239.1.2.3');
  console.log(`${(await once(member, 'message'))[0]}`);
  member.dropMembership('239.1.2.3', '127.0.0.1');
  member.dropSourceSpecificMembership('127.0.0.1', '232.1.2.3', '127.0.0.1');
  attempt(() => member.dropMembership('239.1.2.3', '127.0.0.1'));

  const sendBlockList = new BlockList();
  sendBlockList.addAddress('127.0.0.1');
  const controller = new AbortController();
  const guarded = dgram.createSocket({ type: 'udp4', sendBlockList, signal: controller.signal });
  console.log((await new Promise((resolve) => guarded.send('a', port, resolve))).code);
  controller.abort();
  attempt(() => guarded.close());
  for (const socket of [server, client, rival, member]) await socket[Symbol.asyncDispose]();
})();
