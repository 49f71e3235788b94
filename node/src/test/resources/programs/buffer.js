const { log } = console;
const attempt = (body) => { try { log(body()); } catch (error) { log(error.code, error.message); } };

const text = Buffer.from('héllo 😀');
log(text, text.length, text instanceof Uint8Array, Buffer.isBuffer(new Uint8Array(1)), `${text}`);
for (const encoding of ['utf8', 'UTF-16LE', 'latin1', 'ascii', 'base64', 'base64url', 'hex']) {
  const encoded = Buffer.from([0xfb, 0xff, 0x61, 0x00, 0x62]).toString(encoding);
  log(encoding, JSON.stringify(encoded), Buffer.from(encoded, encoding));
}
log(Buffer.from('\ud800'), Buffer.from('6a7zz', 'hex'), Buffer.from('aG k\n=ignored', 'base64'));
log(Buffer.from([257, -1, '3']), Buffer.from(new Uint16Array([258])), Buffer.from(text.toJSON()));
log(text.toString('utf8', 1, 3), text.toString(undefined, -5, 1), text.toString('hex', 9, 2));

const memory = new ArrayBuffer(4);
const view = Buffer.from(memory, 1, 2);
view.slice(1)[0] = 7;
Buffer.from(view)[0] = 9;
log(new Uint8Array(memory), view.subarray(1), view.map((byte) => byte + 1));

log(Buffer.alloc(0), Buffer.alloc(5, 'ab'), Buffer.alloc(4).fill('ff', 1, 3, 'hex'), Buffer.alloc(51));
log(Buffer.concat([view, text], 4), Buffer.concat([view], 3), Buffer.concat([]));
log(Buffer.byteLength('é'), Buffer.byteLength(memory), Buffer.isEncoding('Hex'), Buffer.isEncoding(''));
log(view.equals(new Uint8Array([0, 7])), Buffer.compare(Buffer.from([200]), Buffer.from([1, 2])));
log(text.indexOf('l'), text.lastIndexOf('l'), text.indexOf(108, -7), text.includes('lo '));
log(text.indexOf(''), text.indexOf('absent'), JSON.stringify(view));

log(Object.assign(Buffer.from('a'), { note: [1] }));

attempt(() => Buffer.from(5));
attempt(() => Buffer.from('a', 'morse'));
attempt(() => Buffer.from(memory, 5));
attempt(() => Buffer.from(memory, 1, 4));
attempt(() => Buffer.alloc(-1));
attempt(() => Buffer.alloc(2, 'zz', 'hex'));
attempt(() => Buffer.concat([text, 'a']));
