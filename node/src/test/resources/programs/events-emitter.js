'use strict';

const EventEmitter = require('events');

const emitter = new EventEmitter();
const first = (...values) => console.log('first', values);
emitter.on('newListener', name => console.log('adding', name));
emitter.on('removeListener', name => console.log('removed', name));
emitter.once('a', first).prependListener('a', function early() {
  console.log('early', this === emitter);
  emitter.on('a', function late() {});
});
console.log(emitter.listeners('a'), emitter.rawListeners('a')[1].listener);
console.log(emitter.emit('a', 1, 2), emitter.emit('b'), emitter.listenerCount('a', first));
console.log(emitter.eventNames(), emitter.removeAllListeners()._eventsCount);

function Old() {
  EventEmitter.call(this);
}
Old.prototype = new EventEmitter();
new Old().on('own', first);
console.log('shared with another instance:', new Old().emit('own'));

emitter.on(EventEmitter.errorMonitor, value => console.log('monitored', value));
for (const act of [
  () => emitter.emit('error', 'text'),
  () => emitter.on('a', 1),
  () => emitter.setMaxListeners(-1),
  () => EventEmitter.getEventListeners({}),
]) {
  try {
    act();
  } catch (failure) {
    console.log(failure.code, failure.message);
  }
}

process.emitWarning = warning => console.log(warning.name, warning.count, warning.message);
EventEmitter.setMaxListeners(1, emitter);
for (let i = 0; i < 3; i++) emitter.on('leak', first);
console.log(EventEmitter.getMaxListeners(emitter), EventEmitter.getEventListeners(emitter, 'leak'));

async function main() {
  const capturing = new EventEmitter({ captureRejections: true });
  capturing.on('job', async () => Promise.reject(new Error('rejected'))).emit('job');
  await EventEmitter.once(capturing, 'never').catch(failure => console.log(failure.message));

  setImmediate(() => capturing.emit('ready', 1, 2));
  console.log(await EventEmitter.once(capturing, 'ready'), capturing.eventNames());

  const controller = new AbortController();
  const waiting = EventEmitter.once(capturing, 'never', { signal: controller.signal });
  EventEmitter.addAbortListener(controller.signal, event => console.log('heard', event.type));
  controller.abort('why');
  await waiting.catch(failure => console.log(failure.name, failure.code, failure.cause));

  const source = Object.assign(new EventEmitter(), {
    pause: () => console.log('paused'),
    resume: () => console.log('resumed'),
  });
  const items = EventEmitter.on(source, 'item', { highWaterMark: 2, close: ['done'] });
  for (let i = 0; i < 6; i++) source.emit('item', i);
  setImmediate(() => source.emit('done'));
  for await (const item of items) console.log(item);

  const storage = new (require('async_hooks').AsyncLocalStorage)();
  const { EventEmitterAsyncResource } = EventEmitter;
  const bound = storage.run('home', () => new EventEmitterAsyncResource({ name: 'E' }));
  bound.on('a', () => console.log(storage.getStore()));
  storage.run('away', () => bound.emit('a'));
}
main();
