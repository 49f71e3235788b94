// A view of shared memory gives each module the bytes that an ordinary buffer would.
'use strict';

const crypto = require('crypto');
const fs = require('fs');
const http = require('http');
const zlib = require('zlib');
const { once } = require('events');
const { text } = require('stream/consumers');

function shared(content) {
  const view = Buffer.from(new SharedArrayBuffer(content.length + 8), 3, content.length);
  view.write(content);
  return view;
}

const key = shared('a key of sixteen');
console.log(crypto.createHash('md5').update(shared('abc')).digest('hex'));
console.log(crypto.createHmac('sha1', key).update(shared('abc')).digest('hex'));
console.log(crypto.hash('md5', shared('abc')));

const sealed = crypto.createCipheriv('aes-128-ctr', key, key).update(shared('a secret'));
console.log(sealed, `${crypto.createDecipheriv('aes-128-ctr', key, key).update(sealed)}`);

const { privateKey, publicKey } = crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
const signature = crypto.createSign('sha256').update(shared('abc')).sign(privateKey);
console.log(crypto.verify('sha256', Buffer.from('abc'), publicKey, signature));

console.log(`${zlib.inflateSync(zlib.deflateSync(shared('packed')))}`, zlib.crc32(shared('abc')));

fs.writeFileSync('shared.txt', shared('a file'));
const room = shared('........');
const descriptor = fs.openSync('shared.txt');
console.log(fs.readSync(descriptor, room, 1, 4, 2), `${room}`);
fs.closeSync(descriptor);

const server = http.createServer((request, response) => request.pipe(response));
server.listen(0, '127.0.0.1', async () => {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST' });
  const [response] = await once(request.end(shared('a body')), 'response');
  console.log(await text(response));
  server.close();
});
