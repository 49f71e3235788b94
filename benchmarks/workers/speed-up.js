// How much faster two workers finish a CPU-bound job than one: node speed-up.js [PARTS], or the
// same with badak. Each trial starts new workers, so it includes their start and their warm-up.
'use strict';

const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');

const TRIALS = 5;
const SIZE = 400;

/** One part of the job: the iterations that a slice of the Mandelbrot set takes. */
function part(number) {
  let total = 0;
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      total += escapeTime(-2 + (2.5 * column) / SIZE, -1 + (2 * row) / SIZE + number * 1e-6);
    }
  }
  return total;
}

function escapeTime(real, imaginary) {
  let x = 0;
  let y = 0;
  let steps = 0;
  for (; steps < 250 && x * x + y * y <= 4; steps++) {
    const next = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = next;
  }
  return steps;
}

async function trial(parts, count) {
  const start = performance.now();
  const totals = Array.from({ length: count }, (_, first) => new Promise((resolve, reject) => {
    const worker = new Worker(__filename, { workerData: { first, parts, count } });
    worker.on('message', resolve).on('error', reject);
  }));
  const total = (await Promise.all(totals)).reduce((a, b) => a + b);
  return { time: performance.now() - start, total };
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function main(parts) {
  const alone = [];
  const together = [];
  for (let i = 0; i < TRIALS; i++) {
    const one = await trial(parts, 1);
    const two = await trial(parts, 2);
    if (one.total !== two.total) throw new Error('the results differ');
    alone.push(one.time);
    together.push(two.time);
  }
  const [one, two] = [median(alone), median(together)];
  console.log(`one worker ${one.toFixed(0)} ms, two ${two.toFixed(0)} ms`);
  console.log(`speed-up ${(one / two).toFixed(2)}`);
}

if (isMainThread) {
  main(Number(process.argv[2] ?? 100));
} else {
  const { first, parts, count } = workerData;
  let total = 0;
  for (let number = first; number < parts; number += count) total += part(number);
  parentPort.postMessage(total);
}
