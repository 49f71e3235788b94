// Ways to wait. Each takes a count, and calls `tally` that many times before its promise settles.
const { readFile } = require('fs');

let completed = 0;

function tally() {
  return ++completed;
}

/** Starts each step from the callback of the one before. */
const inTurn = (start) => (count) =>
  new Promise((resolve, reject) => {
    function next(error) {
      if (error) reject(error);
      else if (tally() < count) start(next);
      else resolve();
    }
    start(next);
  });

const operations = {
  timer: (count) =>
    new Promise((resolve) => {
      const fire = () => tally() === count && resolve();
      for (let i = 0; i < count; i++) setTimeout(fire, 1);
    }),
  immediate: inTurn((next) => setImmediate(next)),
  then(count) {
    let chain = Promise.resolve();
    for (let i = 0; i < count; i++) chain = chain.then(tally);
    return chain;
  },
  async await(count) {
    for (let i = 0; i < count; i++) tally(await i);
  },
  pool: inTurn((next) => readFile(globalThis.file, next)),
};

globalThis.hot = [tally];

globalThis.prepare = function (name, count, file) {
  const operation = operations[name];
  globalThis.file = file;
  globalThis.run = async function () {
    completed = 0;
    await operation(count);
    if (completed !== count) throw new Error(`completed ${completed} of ${count}`);
  };
};
