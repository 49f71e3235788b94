const { AsyncLocalStorage } = require('async_hooks');
const dc = require('diagnostics_channel');

const channel = dc.channel('news');
const listener = (message, name) => console.log(name, message);
console.log(channel === dc.channel('news'), dc.hasSubscribers('news'));
dc.subscribe('news', listener);
channel.publish({ a: 1 });
console.log(channel.hasSubscribers, channel.unsubscribe(listener), channel.unsubscribe(listener));

const store = new AsyncLocalStorage();
channel.bindStore(store, (message) => message * 2);
console.log(
  channel.runStores(4, (x) => [x, store.getStore()], null, 'x'),
  store.getStore(),
);
console.log(channel.unbindStore(store), channel.hasSubscribers);

const tracing = dc.tracingChannel('work');
const events = ['start', 'end', 'asyncStart', 'asyncEnd', 'error'];
tracing.subscribe(Object.fromEntries(events.map((event) => [event, listener])));
tracing.start.bindStore(store, ({ id }) => id);
console.log(tracing.traceSync(() => store.getStore(), { id: 1 }));
try {
  tracing.traceSync(() => {
    throw 'thrown';
  });
} catch (error) {
  console.log(error);
}
(async () => {
  console.log(
    await tracing.tracePromise(
      async () => {
        await 0;
        return store.getStore();
      },
      { id: 2 },
    ),
  );
  await tracing.tracePromise(() => Promise.reject('rejected')).catch(console.log);
  tracing.traceCallback(
    (x, done) => setImmediate(done, null, x),
    -1,
    { id: 3 },
    null,
    'x',
    console.log,
  );
})();
