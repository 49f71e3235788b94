// Queries of every type to a name server of our own, with truncation, silence and bad answers.
const dgram = require('dgram');
const dns = require('dns');
const { once } = require('events');
const net = require('net');
const { promisify } = require('util');

const short = (number) => Buffer.of(number >> 8, number & 0xff);
const long = (number) => Buffer.concat([short(number >>> 16), short(number & 0xffff)]);
const text = (string) => Buffer.from(String.fromCharCode(string.length) + string, 'latin1');
/** The name in the question, by a pointer. */
const asked = short(0xc00c);
const under = (label) => Buffer.concat([text(label), asked]);
const plain = (label) => Buffer.concat([label, 'test', ''].map(text));

const RECORDS = new Map([
  [1, [Buffer.of(192, 0, 2, 1)]],
  [28, [short(0x2001), short(0xdb8), Buffer.alloc(10), short(1)]],
  [15, [short(10), under('mail')]],
  [2, [under('ns')]],
  [16, [text('one'), text('two')]],
  [33, [short(1), short(2), short(80), plain('web')]],
  [35, [short(3), short(4), text('s'), text('SIP'), text('!a!b!'), plain('sip')]],
  [12, [plain('host')]],
  [6, [under('ns'), under('admin'), ...[0xfffffffe, 2, 3, 4, 5].map(long)]],
  [257, [Buffer.of(128), text('issue'), Buffer.from('ca.test')]],
  [52, [Buffer.of(3, 1, 1, 0xab, 0xcd)]],
  [5, [under('alias')]],
]);

function answer(query, isStream) {
  const end = query.indexOf(0, 12) + 5;
  const type = query.readUInt16BE(end - 4);
  const label = query.toString('latin1', 13, 13 + query[12]).toLowerCase();
  const isCut = label === 'long' && !isStream;
  const code = { missing: 3, broken: 2 }[label] ?? 0;
  const types = code || isCut || label === 'empty' ? [] : type === 255 ? [1, 15, 16, 2] : [type];
  const records = types.map((each) => {
    const data = Buffer.concat(RECORDS.get(each));
    return Buffer.concat([asked, short(each), short(1), long(60), short(data.length), data]);
  });
  const counts = [1, records.length, 0, 0].map(short);
  const flags = Buffer.of(isCut ? 0x83 : 0x81, 0x80 | code);
  const question = query.subarray(12, end);
  if (label === 'silent') return null;
  return Buffer.concat([query.subarray(0, 2), flags, ...counts, question, ...records]);
}

(async () => {
  const stream = net.createServer((socket) => socket.on('data', (query) => {
    const response = answer(query.subarray(2), true);
    socket.unref().write(Buffer.concat([short(response.length), response]));
  }));
  await once(stream.listen(0, '127.0.0.1'), 'listening');
  const server = dgram.createSocket('udp4', (query, { port }) => {
    const response = answer(query, false);
    if (!response) return;
    // An answer to some other query comes first.
    server.send([Buffer.of(~response[0], 0, 0x81, 0x85), response.subarray(4)], port);
    server.send(response, port);
  });
  const { port } = server.bindSync({ port: stream.address().port, address: '127.0.0.1' });
  const resolver = new dns.promises.Resolver({ timeout: 5000, tries: 1 });
  resolver.setServers([`127.0.0.1:${port}`]);
  const show = async (promise) => console.log(await promise.catch((error) => error.message));
  for (const type of 'A AAAA CNAME MX NS TXT SRV NAPTR PTR SOA CAA TLSA ANY'.split(' ')) {
    await show(resolver.resolve('a.test', type));
  }
  await show(resolver.resolve4('b.test', { ttl: true }));
  await show(resolver.reverse('2001:db8::1'));
  for (const label of ['long', 'missing', 'broken', 'empty', 'bad.']) {
    await show(resolver.resolve4(`${label}.test`));
  }
  const waiting = resolver.resolveTxt('silent.test');
  resolver.cancel();
  await show(waiting);
  const hasty = new dns.Resolver({ timeout: 1, tries: 1, maxTimeout: 20 });
  hasty.setServers(resolver.getServers());
  await show(promisify(hasty.resolveMx).call(hasty, 'silent.test'));
  server.close();
  stream.close();
  await show(resolver.resolve4('c.test'));

  dns.setServers(['127.0.0.1:53', '[::1]:54']);
  console.log(dns.promises.getServers(), dns.getDefaultResultOrder());
  await show(promisify(dns.lookup)('localhost', 4));
  await show(dns.promises.lookup('::1', { all: true }));
  console.log(typeof (await dns.promises.lookupService('127.0.0.1', 22)).hostname);
})();
