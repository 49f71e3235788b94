// A store follows every kind of callback, and no further.
const {
  AsyncLocalStorage,
  AsyncResource,
  executionAsyncId,
  triggerAsyncId,
} = require('async_hooks');
const fs = require('fs');

const storage = new AsyncLocalStorage({ name: 'first', defaultValue: 'none' });
const ways = {
  then: (done) => Promise.resolve().then(done),
  thenable: (done) => Promise.resolve({ then: done }),
  await: async (done) => done(await 1),
  generator: async (done) => {
    for await (const _ of (async function* () {
      yield 1;
    })())
      done();
  },
  microtask: queueMicrotask,
  tick: process.nextTick,
  timeout: (done) => setTimeout(done, 1),
  immediate: setImmediate,
  file: (done) => fs.stat('.', done),
  filePromise: (done) => fs.promises.readdir('.').then(done),
  random: (done) => require('crypto').randomBytes(1, done),
  uncaught: (done) => {
    process.once('uncaughtException', done);
    setTimeout(() => {
      throw 1;
    });
  },
  rejection: (done) => {
    process.once('unhandledRejection', done);
    Promise.reject(1);
  },
};

(async () => {
  for (const [name, start] of Object.entries(ways)) {
    const seen = await new Promise((resolve) =>
      storage.run(name, start, () => resolve(storage.getStore())),
    );
    console.log(seen, storage.getStore());
  }

  // What counts is where the wait began, not where the promise was settled.
  const { promise, resolve } = Promise.withResolvers();
  const waiting = storage.run('waiter', () => promise.then(() => storage.getStore()));
  storage.run('settler', resolve);
  console.log(await waiting);

  queueMicrotask(() => storage.enterWith('leak'));
  await new Promise((next) => queueMicrotask(() => next(console.log(storage.getStore()))));

  const other = new AsyncLocalStorage();
  const snapshot = storage.run(1, () => other.run(2, AsyncLocalStorage.snapshot));
  console.log(
    snapshot(() => [storage.getStore(), other.getStore(), storage.exit(() => storage.getStore())]),
  );
  {
    using _ = other.withScope('scoped');
    console.log(other.getStore(), storage.name);
  }
  console.log(other.getStore());

  const resource = storage.run('resource', () => new AsyncResource('mine', { triggerAsyncId: 7 }));
  const bound = resource.bind(function (a, b) {
    return [
      this,
      a,
      storage.getStore(),
      executionAsyncId() === resource.asyncId(),
      triggerAsyncId(),
    ];
  });
  console.log(bound.call([], 'a'), bound.length);
  setTimeout(() => {
    const parent = executionAsyncId();
    setTimeout(() => console.log(triggerAsyncId() === parent, executionAsyncId() > parent));
  });
})();
