const { log } = console;
const { promisify } = require('util');
const timers = require('timers/promises');
const { AsyncLocalStorage } = require('async_hooks');

(async () => {
  log(await timers.setTimeout(1, 'slept'), await timers.setImmediate('immediate'));
  log(promisify(setTimeout) === timers.setTimeout, require('timers').promises === timers);
  log(await timers.scheduler.wait(1), await timers.scheduler.yield());
  await timers.setTimeout(1, 0, { ref: 1 }).catch((error) => log(error.code));

  const controller = new AbortController();
  const sleep = timers.setTimeout(1e6, 0, { signal: controller.signal });
  controller.abort('why');
  await sleep.catch((error) => log(error.name, error.code, error.cause));

  let count = 0;
  for await (const value of timers.setInterval(1, 'beat')) {
    log(value);
    if (++count === 2) break;
  }
  timers.setTimeout(1e6, 0, { ref: false }).then(() => log('unreached'));

  const { promise, resolve } = Promise.withResolvers();
  const timeout = setTimeout(() => {
    log(timeout._destroyed, timeout._idleTimeout, timeout._repeat, timeout._timerArgs);
    timeout._repeat = timeout._repeat ? (resolve(), null) : 2;
  }, 1, 'argument');
  await promise;
  log(timeout._destroyed);

  const storage = new AsyncLocalStorage();
  for (const schedule of [process.nextTick, queueMicrotask, setImmediate, setTimeout]) {
    await new Promise((done) => storage.run(schedule.name, schedule, () => done(log(storage.getStore()))));
  }
})();
