// Requests and agents, against servers on loopback.
'use strict';

const { AsyncLocalStorage } = require('async_hooks');
const diagnostics = require('diagnostics_channel');
const { once } = require('events');
const http = require('http');
const { text } = require('stream/consumers');

const host = '127.0.0.1';
const BIG = 300_000;

const server = http.createServer(async (request, response) => {
  const { url, socket } = request;
  if (url === '/hang-up') return socket.destroy();
  if (url === '/nonsense') return socket.end('nonsense');
  if (url === '/cut') return socket.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc');
  if (url === '/echo') return request.pipe(response);
  if (url !== '/silent') response.end(`${request.method} ${url} ${await text(request)}`);
});
server.on('connect', (request, socket) => socket.end(`HTTP/1.1 200 OK\r\n\r\nto ${request.url}`));

function open(path, options) {
  return http.request({ host, port: server.address().port, path, ...options });
}

async function ask(path, options, body) {
  const request = open(path, options).end(body);
  const [response] = await once(request, 'response');
  return `${await text(response)}${request.reusedSocket ? ' (reused)' : ''}`;
}

async function trace(title, request, onResponse = response => response.resume()) {
  const events = [];
  for (const name of ['socket', 'timeout', 'error']) {
    request.on(name, value => events.push(value?.code ?? name));
  }
  request.on('response', response => {
    response.on('end', () => events.push('end')).on('aborted', () => events.push('aborted'));
    onResponse(response);
  });
  await new Promise(resolve => request.end().on('close', resolve));
  console.log(title, events.join());
}

async function main() {
  await once(server.listen(0, host), 'listening');
  console.log(await ask('/a'), await ask('/b', { method: 'put' }, 'body'));
  console.log((await ask('/echo', { method: 'POST', agent: false }, Buffer.alloc(BIG))).length);

  const agent = new http.Agent({ maxSockets: 1 });
  const storage = new AsyncLocalStorage();
  const queued = [1, 2, 3].map(number => storage.run(number, () => new Promise(resolve => {
    open('/', { agent }).end().on('response', response => {
      response.resume();
      resolve(storage.getStore());
    });
  })));
  console.log(Object.values(agent.requests)[0].length, await Promise.all(queued));

  await trace('whole', open('/'));
  await trace('hang-up', open('/hang-up', { agent: false }));
  await trace('nonsense', open('/nonsense', { agent: false }));
  await trace('cut', open('/cut', { agent: false }));
  await trace('signal', open('/', { signal: AbortSignal.abort() }));
  const slow = open('/silent', { timeout: 20 });
  await trace('silent', slow.on('timeout', () => slow.destroy()));

  const [, socket, head] = await once(open('far:1', { method: 'CONNECT' }).end(), 'connect');
  console.log(`${head}${await text(socket)}`);

  // The server stands in for a proxy, so the name is never looked up.
  const proxyEnv = { HTTP_PROXY: `http://${host}:${server.address().port}`, NO_PROXY: host };
  const proxied = new http.Agent({ proxyEnv });
  const lookup = () => console.log('looked up');
  console.log(await ask('/p', { agent: proxied, host: 'far.test', port: 81, lookup }));
  console.log(await ask('/direct', { agent: proxied }));

  for (const name of ['client.request.created', 'server.request.start', 'server.response.finish']) {
    diagnostics.subscribe(`http.${name}`, message => console.log(name, Object.keys(message)));
  }
  await ask('/');

  for (const options of [{ path: '/a b' }, { method: 'A B' }, { protocol: 'https:' },
    { headers: { a: '\n' } }, { agent: 1 }]) {
    try {
      open('/', options);
    } catch (error) {
      console.log(error.code);
    }
  }
  server.close();
}

main();
