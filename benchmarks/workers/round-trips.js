// The time for a small object to reach a worker and come back, one at a time and a thousand at a
// time: node round-trips.js, or the same with badak.
'use strict';

const { Worker, isMainThread, parentPort } = require('worker_threads');

const TRIPS = 50000;
const ROUNDS = 5;

function measure(worker, inFlight) {
  return new Promise((resolve) => {
    const start = performance.now();
    let sent = 0;
    const send = () => worker.postMessage({ id: ++sent, kind: 'ping', values: [1, 2, 3] });
    worker.on('message', function onMessage({ id }) {
      if (sent < TRIPS) send();
      if (id < TRIPS) return;
      worker.off('message', onMessage);
      resolve(((performance.now() - start) * 1000) / TRIPS);
    });
    while (sent < inFlight) send();
  });
}

async function main() {
  const worker = new Worker(__filename);
  for (const inFlight of [1, 1000]) {
    const times = [];
    for (let i = 0; i < ROUNDS; i++) times.push((await measure(worker, inFlight)).toFixed(1));
    console.log(`${inFlight} in flight, microseconds a trip: ${times.join(' ')}`);
  }
  await worker.terminate();
}

if (isMainThread) main();
else parentPort.on('message', (message) => parentPort.postMessage(message));
