// How an agent pools, limits and drops its sockets, and the global agents' proxy.
'use strict';

const { once } = require('events');
const http = require('http');
const { PerformanceObserver } = require('perf_hooks');
const { text } = require('stream/consumers');

const host = '127.0.0.1';
const count = table => Object.values(table).flat().length;
const turn = () => new Promise(setImmediate);

async function listen() {
  const server = http.createServer((request, response) => {
    if (request.url === '/brief') response.setHeader('Keep-Alive', 'timeout=1');
    response.end(request.url);
  });
  server.on('connect', (request, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(server.listen(0, host), 'listening');
  return server.unref().address().port;
}

async function ask(agent, port, path = '/') {
  const request = http.get({ host, port, path, agent });
  const answer = await text((await once(request, 'response'))[0]);
  await turn();
  return answer;
}

async function main() {
  const [first, second] = [await listen(), await listen()];

  const pool = new http.Agent({ keepAlive: true, maxFreeSockets: 2 });
  await Promise.all([1, 2, 3].map(() => ask(pool, first)));
  console.log('idle', count(pool.freeSockets));
  await ask(pool, first, '/brief');
  console.log('idle after a short hint', count(pool.freeSockets));
  pool.destroy();

  const narrow = new http.Agent({ maxTotalSockets: 1 });
  const answers = [ask(narrow, first, '/a'), ask(narrow, second, '/b')];
  console.log('open', count(narrow.sockets), 'waiting', count(narrow.requests));
  console.log(await Promise.all(answers));

  const entries = [];
  const observer = new PerformanceObserver(list => entries.push(...list.getEntries()));
  observer.observe({ type: 'http' });
  await ask(false, first, '/timed');
  await turn();
  observer.disconnect();
  console.log(entries.map(({ name, detail }) => `${name} ${detail.res.statusCode}`).sort());

  // The second server stands in for a proxy, which shows by the whole URL that it gets.
  const proxy = `http://${host}:${second}`;
  const restore = http.setGlobalProxyFromEnv({ http_proxy: proxy, https_proxy: proxy });
  console.log(await ask(undefined, first) === `http://${host}:${first}/`);
  const [refusal] = await once(require('https').get({ host, port: first }), 'error');
  console.log(refusal.code, refusal.statusCode);
  restore();
  console.log(await ask(undefined, first));
  process.exit();
}

main();
