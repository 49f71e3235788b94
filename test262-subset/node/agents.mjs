// $262.agent, on worker threads. A worker runs this same file.
import { runInThisContext } from 'node:vm';
import { isMainThread, MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';

const patience = 10_000;
const common = {
  sleep: (milliseconds) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds),
  monotonicNow: () => performance.timeOrigin + performance.now(),
};

export class Agents {
  #started = [];

  api = {
    ...common,
    start: (source) => {
      const { port1: port, port2 } = new MessageChannel();
      // Counts the worker's answers: one for starting, and one for each broadcast.
      const answers = new Int32Array(new SharedArrayBuffer(4));
      const worker = new Worker(import.meta.filename, {
        workerData: { source, port: port2, answers },
        transferList: [port2],
      });
      this.#started.push({ worker, port, answers });
      Atomics.wait(answers, 0, 0, patience);
    },
    broadcast: (buffer, id) => {
      for (const { port, answers } of this.#started) {
        const before = Atomics.load(answers, 0);
        port.postMessage([buffer, id]);
        Atomics.wait(answers, 0, before, patience);
      }
    },
    getReport: () => {
      for (const { port } of this.#started) {
        const report = receiveMessageOnPort(port);
        if (report !== undefined) return report.message;
      }
      return null;
    },
  };

  stop() {
    return Promise.all(this.#started.map(({ worker }) => worker.terminate()));
  }
}

if (!isMainThread) {
  const { source, port, answers } = workerData;
  const answer = () => {
    Atomics.add(answers, 0, 1);
    Atomics.notify(answers, 0);
  };
  globalThis.$262 = {
    agent: {
      ...common,
      receiveBroadcast: (receiver) =>
        void port.once('message', (message) => {
          answer();
          receiver(...message);
        }),
      report: (message) => port.postMessage(String(message)),
      // A worker stays until its test ends, since a pending Atomics.waitAsync would not keep it.
      leaving: () => undefined,
    },
  };
  setInterval(() => undefined, patience);
  answer();
  runInThisContext(source);
}
