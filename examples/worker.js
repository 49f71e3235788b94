// A worker is another thread with its own engine and event loop. The main thread's timer fires on
// time although the worker is in an endless loop, and `terminate` ends that loop.
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');

if (isMainThread) {
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: { limit: 100, counter } });
  worker.on('message', (sum) => {
    console.log('a copy came from the worker:', sum);
    console.log('additions, counted in shared memory:', Atomics.load(counter, 0));
    setTimeout(() => {
      console.log('the main thread is free while the worker spins');
      worker.terminate();
    }, 10);
  });
  worker.on('exit', (code) => console.log('the worker ended with code', code));
} else {
  let total = 0;
  for (let i = 1; i <= workerData.limit; i++) {
    total += i;
    Atomics.add(workerData.counter, 0, 1);
  }
  parentPort.postMessage({ total });
  for (;;) {}
}
