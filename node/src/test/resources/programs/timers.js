const { log } = console;
const step = (body) => new Promise(body);

async function main() {
  await step((done) => {
    const timer = setTimeout(function (a, b) { log(this === timer, a, b); done(); }, 1, 'a', 'b');
    log(timer.constructor.name, timer.hasRef(), timer.unref().hasRef(), timer.ref().hasRef());
  });
  await step((done) => {
    clearTimeout(setTimeout(log, 1, 'cleared'));
    clearTimeout(+setTimeout(log, 1, 'cleared by its id'));
    clearInterval(`${setTimeout(log, 1, 'cleared by the text of its id')}`);
    setTimeout(log, 1, 'closed').close().refresh();
    setTimeout(log, 1, 'disposed')[Symbol.dispose]();
    clearImmediate(setImmediate(log, 'cleared'));
    clearTimeout(undefined);
    setTimeout(done, 1);
  });
  await step((done) => {
    let count = 0;
    const interval = setInterval(() => {
      log('interval', ++count);
      if (count === 3) done(clearInterval(interval));
    }, 1);
  });
  await step((done) => {
    let count = 0;
    const timer = setTimeout(() => (++count < 3 ? timer.refresh() : done(log('refreshed'))), 1);
  });
  for (const schedule of [setTimeout, setImmediate]) {
    await step((done) => {
      schedule(() => {
        Promise.resolve('microtask between').then(log);
        process.nextTick(log, 'tick between');
        log('first');
      });
      schedule(() => done(log('second')));
    });
  }
  await step((done) => {
    const immediate = setImmediate(() => done(log('has run:', immediate.hasRef())));
    log(immediate.constructor.name, immediate.hasRef());
  });
  for (const schedule of [setTimeout, setInterval, setImmediate, queueMicrotask, process.nextTick]) {
    try { schedule('code'); } catch (error) { log(error.stack.split('\n')[0]); }
  }
  setTimeout(log, 2 ** 31 - 1, 'unreferenced').unref();
}
main();
