// What can be moved or shared between threads.
'use strict';

const { once } = require('events');
const fs = require('fs');
const net = require('net');
const { transferableAbortController } = require('util');
const threads = require('worker_threads');

async function inWorker({ bytes, port, file, readable, writable, signal, memory, blob }) {
  const { parentPort } = threads;
  port.postMessage([threads.receiveMessageOnPort(port).message, [...bytes], await blob.text()]);
  const writer = writable.getWriter();
  await writer.write(await file.readFile('utf8'));
  await file.close();
  for await (const chunk of readable) await writer.write(chunk);
  await writer.close();

  const channel = new BroadcastChannel('news');
  Atomics.store(memory, 0, 1);
  Atomics.notify(memory, 0);
  Atomics.wait(memory, 1, 0);
  const [{ data }] = await once(channel, 'message');
  process.on('workerMessage', async (value, source) => {
    if (!signal.aborted) await once(signal, 'abort');
    parentPort.postMessage([data, value, source, signal.reason]);
    channel.close();
  });
  parentPort.postMessage('listening');
}

async function main() {
  fs.writeFileSync('file', 'from the file');
  const { port1, port2 } = new MessageChannel();
  port1.postMessage('sent before the move');
  const controller = transferableAbortController();
  const written = [];
  const moved = {
    port: port2,
    file: await fs.promises.open('file'),
    readable: ReadableStream.from(['a', { b: 1 }, 3n]),
    writable: new WritableStream({ write: (chunk) => void written.push(chunk) }),
    signal: controller.signal,
  };
  const bytes = Uint8Array.of(1, 2, 3);
  const memory = new Int32Array(new SharedArrayBuffer(8));
  const woken = Atomics.waitAsync(memory, 0, 0).value;
  const worker = new threads.Worker(__filename, {
    workerData: { ...moved, bytes, memory, blob: new Blob(['blob']) },
    transferList: [...Object.values(moved), bytes.buffer],
  });
  console.log(bytes.length, moved.file.fd, moved.readable.locked);
  console.log(await once(port1, 'message'));
  console.log(await woken);

  const channel = new BroadcastChannel('news');
  channel.postMessage(new Map([['to', 'all']]));
  channel.close();
  Atomics.store(memory, 1, 1);
  Atomics.notify(memory, 1);
  await once(worker, 'message');
  const answer = once(worker, 'message');
  await threads.postMessageToThread(worker.threadId, 'direct');
  controller.abort('reason');
  console.log(await answer, written);
  const blocked = new net.BlockList();
  blocked.addSubnet('10.0.0.0', 8);
  const [list, address] = structuredClone([blocked, new net.SocketAddress({ port: 1 })]);
  console.log(list.check('10.1.1.1'), address.port);
  await threads.postMessageToThread(999).catch(({ code }) => console.log(code));
}

if (threads.isMainThread) main();
else inWorker(threads.workerData);
