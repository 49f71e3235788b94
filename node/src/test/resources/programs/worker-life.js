// A worker's start, its settings, and each way for it to end.
'use strict';

const fs = require('fs');
const { pathToFileURL } = require('url');
const threads = require('worker_threads');

const { Worker } = threads;

function run(entry, options = { eval: true }) {
  const worker = new Worker(entry, options);
  const events = [];
  worker.on('online', () => events.push('online'));
  worker.on('message', (value) => events.push(value));
  worker.on('error', (error) => {
    events.push(error instanceof Error ? [error.name, error.code, error.cause?.message] : error);
  });
  return new Promise((resolve) => worker.on('exit', (code) => {
    console.log(JSON.stringify(events), code, worker.threadId);
    resolve();
  }));
}

async function main() {
  fs.writeFileSync('é child.mjs', `
    import * as threads from 'node:worker_threads';
    const { parentPort, workerData, threadId, threadName, isMainThread } = threads;
    await 0;
    parentPort.postMessage([workerData, threadId, threadName, isMainThread, import.meta.main]);
    parentPort.postMessage([process.argv.slice(2), process.execArgv, process.env]);
    parentPort.postMessage([threads.getEnvironmentData('key'), threads.resourceLimits.stackSizeMb]);
    try { process.chdir('..'); } catch ({ code }) { parentPort.postMessage(code); }
    process.exitCode = 300;`);
  threads.setEnvironmentData('key', { nested: [1] });
  await run(pathToFileURL('é child.mjs'), {
    workerData: { a: 1 },
    name: 'named',
    argv: [1, 'two'],
    execArgv: ['--no-warnings'],
    env: { ONLY: 1 },
    resourceLimits: { stackSizeMb: 2 },
  });
  await run('process.env.SHARED = 1; process.exit(3); throw 1', {
    eval: true,
    env: threads.SHARE_ENV,
  });
  await run('process.env.PRIVATE = 1; throw "text"');
  console.log(process.env.SHARED, process.env.PRIVATE);
  await run(`setTimeout(() => {
    const error = new RangeError('r', { cause: new Error('why') });
    throw Object.assign(error, { code: 'CODE', method() {} });
  })`);
  await run(new URL('data:text/javascript,await new Promise(() => {})'), {
    execArgv: ['--no-warnings'],
  });
  await run('./missing.js', {});

  for (const attempt of [
    () => new Worker('bare.js'),
    () => new Worker(1),
    () => new Worker('./a.js', { execArgv: ['--no-such-flag'] }),
    () => new Worker('./a.js', { workerData: run }),
  ]) {
    try {
      attempt();
    } catch (error) {
      console.log(error.name, error.code);
    }
  }
  new Worker('setInterval(() => {}, 10)', { eval: true }).on('exit', console.log).unref();
}

main();
