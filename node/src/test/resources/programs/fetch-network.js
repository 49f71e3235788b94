// fetch over HTTP: bodies both ways, redirects, encodings, aborts and failures.
'use strict';

const { once } = require('events');
const http = require('http');
const { text } = require('stream/consumers');
const zlib = require('zlib');

const encoders = {
  gzip: zlib.gzipSync, deflate: zlib.deflateSync, raw: zlib.deflateRawSync,
  br: zlib.brotliCompressSync,
};
let closed;

async function serve(request, response) {
  const { pathname, searchParams: query } = new URL(request.url, 'http://any');
  if (pathname === '/pipe') return request.pipe(response);
  const body = await text(request).catch(() => '');
  if (pathname === '/go') {
    response.writeHead(Number(query.get('status')), { location: query.get('to') ?? request.url });
    response.end('moved');
  } else if (pathname === '/packed') {
    const ways = query.getAll('way');
    response.setHeader('content-encoding', ways.join().replace('raw', 'deflate'));
    response.end(ways.reduce((data, way) => encoders[way](data), 'packed'));
  } else if (pathname === '/cut') {
    request.socket.destroy();
  } else if (pathname === '/upgrade') {
    request.socket.end('HTTP/1.1 101 X\r\nupgrade: x\r\nconnection: upgrade\r\n\r\n');
  } else if (pathname === '/garbled') {
    request.socket.write('HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\nzz\r\n');
  } else if (pathname === '/endless') {
    closed = once(response, 'close');
    response.write('start');
    if (query.has('cut')) setTimeout(() => request.socket.destroy(), 10);
  } else {
    const shown = query.getAll('show').map((name) => request.headers[name]);
    response.end(JSON.stringify([request.method, body, ...shown]));
  }
}

async function start() {
  const server = http.createServer(serve);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return [server, `http://127.0.0.1:${server.address().port}`];
}

(async () => {
  const [server, home] = await start();
  const [other, away] = await start();
  const explain = (error) => `${error} (${error.cause?.code ?? error.cause?.message})`;
  const show = async (path, options) =>
    console.log(await fetch(home + path, options).then((reply) => reply.text()).catch(explain));

  await show('/?show=accept&show=user-agent&show=content-length');
  await show('/?show=content-type&show=content-length', { method: 'PUT', body: 'né' });
  const streamed = () =>
    ({ method: 'POST', duplex: 'half', body: ReadableStream.from([Buffer.from('ab')]) });
  await show('/?show=transfer-encoding', streamed());
  await show('/', { ...streamed(), headers: { 'content-length': '1' } });
  await show('/', { headers: { 'transfer-encoding': 'chunked' } });
  const long = Buffer.alloc(500_000, 'badak');
  const echoed = await fetch(`${home}/pipe`, { method: 'POST', body: long });
  console.log(long.equals(await echoed.bytes()));

  const secrets = { method: 'POST', body: 'x', headers: { authorization: 'a', cookie: 'c' } };
  const target = encodeURIComponent('/?show=authorization&show=cookie&show=content-type');
  await show(`/go?status=302&to=${target}`, secrets);
  await show(`/go?status=307&to=${away}${target}`, secrets);
  await show('/go?status=301');
  await show('/go?status=301', { redirect: 'error' });
  await show('/go?status=301', { redirect: 'manual' });
  const moved = await fetch(`${home}/go?status=303&to=/end#part`, { method: 'HEAD' });
  console.log(moved.redirected, moved.url.slice(home.length), moved.body, moved.statusText);

  for (const way of ['gzip', 'deflate', 'raw', 'br', 'gzip&way=br']) {
    await show(`/packed?way=${way}`);
  }

  await show('/cut');
  await show('/upgrade');
  console.log(
    await fetch(`${home}/garbled`).then((reply) => reply.text()).catch(({ name }) => name));
  await show('/endless?cut');
  await show('/endless', { signal: AbortSignal.timeout(30) });
  await closed;
  await (await fetch(`${home}/endless`)).body.cancel();
  await closed;

  server.close().closeAllConnections();
  other.close().closeAllConnections();
  const [gone, nowhere] = await start();
  await once(gone.close(), 'close');
  console.log(await fetch(nowhere).catch(explain));

  // Neither an idle connection nor an unread response keeps the program running.
  const [quiet, last] = await start();
  quiet.unref().on('connection', (socket) => socket.unref());
  console.log((await fetch(last)).ok);
})();
