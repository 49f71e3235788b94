// Times one benchmark of this folder: node run.js NAME [ITERATIONS], or the same with badak.
// A benchmark is a script that sets the global `run`, which does one iteration, throws if its
// result is wrong, and may return a promise.
'use strict';

async function measure(name, iterations) {
  require(`./${name}.js`);
  for (let i = 0; i < iterations; i++) {
    const start = performance.now();
    await globalThis.run();
    console.log(`${name}: ${(performance.now() - start).toFixed(3)} ms`);
  }
}

const [name, count = '20'] = process.argv.slice(2);
if (name === undefined || !/^[1-9]\d*$/.test(count)) {
  console.error('Usage: run.js NAME [ITERATIONS]');
  process.exitCode = 2;
} else {
  measure(name, Number(count));
}
