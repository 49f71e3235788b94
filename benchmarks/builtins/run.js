// Times the cases of one family of built-ins, and prints a line for each case and size.
// A case takes a size, prepares its input, and returns the function to time.
'use strict';

const SIZES = [10, 10000, 100000];

const [family, budget = 250, pattern = ''] = process.argv.slice(2);

// Results are kept, so that no engine can skip the work.
const results = [undefined];

async function batch(work, count) {
  const start = performance.now();
  for (let i = 0; i < count; i++) {
    const result = work();
    results[0] = result instanceof Promise ? await result : result;
  }
  return performance.now() - start;
}

// The best time of a call, over batches of about a twentieth of the budget.
async function best(work, budget) {
  const end = performance.now() + budget;
  let count = 1;
  let least = Infinity;
  for (let batches = 0; batches < 3 || performance.now() < end; batches++) {
    const elapsed = await batch(work, count);
    least = Math.min(least, elapsed / count);
    if (elapsed < budget / 40) count *= 2;
  }
  return least;
}

async function main() {
  for (const [name, prepare] of Object.entries(require(`./${family}`))) {
    if (!new RegExp(pattern).test(name)) continue;
    // Loops get hot on the large input and calls on the small one, so each size is timed twice.
    const times = new Map();
    const works = new Map(SIZES.map((size) => [size, prepare(size)]));
    for (const size of [1, 0, 2, 1, 2, 0].map((index) => SIZES[index])) {
      times.set(size, Math.min(times.get(size) ?? Infinity, await best(works.get(size), +budget)));
    }
    console.log(`${name}: ${SIZES.map((size) => (times.get(size) * 1000).toFixed(4)).join(' ')} us`);
  }
}

main();
