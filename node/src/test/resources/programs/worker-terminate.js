// `terminate` stops whatever a worker is doing, and gives back all that it held.
'use strict';

const { once } = require('events');
const fs = require('fs');
const { MessageChannel, Worker, locks } = require('worker_threads');

const PRELUDE = `
  const { Worker, locks, parentPort, workerData } = require('worker_threads');
  const ready = (value) => parentPort.postMessage(value);
  process.on('exit', () => console.log('never'));`;

async function stop(code, options = {}) {
  const worker = new Worker(PRELUDE + code, { eval: true, ...options });
  const [value] = await once(worker, 'message');
  await new Promise((resolve) => setTimeout(resolve, 10));
  console.log(await worker.terminate());
  return value;
}

async function main() {
  const memory = new Int32Array(new SharedArrayBuffer(4));
  await Promise.all([
    stop('ready(); try { for (let i = 0; ; i++); } finally { console.log("never"); }'),
    stop('ready(); /(a+)+\\1$/.test("a".repeat(60) + "b")'),
    stop('ready(); Atomics.wait(workerData, 0, 0)', { workerData: memory }),
    stop('Atomics.waitAsync(workerData, 0, 0); ready(); (function again() { queueMicrotask(again); })()',
      { workerData: memory }),
  ]);
  console.log('waiters left', Atomics.notify(memory, 0));

  const { port1, port2 } = new MessageChannel();
  const closed = once(port1.on('message', () => {}), 'close');
  const fd = await stop(
    `locks.request('held', () => new Promise(() => {
      const inner = new Worker('for (;;);', { eval: true, workerData, transferList: [workerData] });
      inner.on('online', () => ready(require('fs').openSync('file', 'w')));
    }))`,
    { workerData: port2, transferList: [port2] },
  );
  try {
    fs.fstatSync(fd);
  } catch (error) {
    console.log(error.code);
  }
  await closed;
  console.log(await locks.request('held', { ifAvailable: true }, (lock) => lock?.name));
}

main();
