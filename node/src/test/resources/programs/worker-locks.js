// The Web Locks API, and ports in other contexts.
'use strict';

const vm = require('vm');
const { MessageChannel, locks, moveMessagePortToContext } = require('worker_threads');

const modes = (list) => list.map(({ name, mode }) => `${name} ${mode}`).join();
const nameOf = (error) => error.name;

async function main() {
  const order = [];
  const gate = Promise.withResolvers();
  const take = (label, options, until) => locks.request('a', options, () => {
    order.push(label);
    return until;
  });
  const controller = new AbortController();
  const all = Promise.all([
    take('reader 1', { mode: 'shared' }, gate.promise),
    take('reader 2', { mode: 'shared' }, gate.promise),
    take('writer', {}, 'result'),
    take('reader 3', { mode: 'shared' }),
  ]);
  const { held, pending } = await locks.query();
  console.log(modes(held), '|', modes(pending));
  console.log(await locks.request('a', { ifAvailable: true }, (lock) => lock));
  const abandoned = take('never', { signal: controller.signal }).catch(nameOf);
  controller.abort();
  gate.resolve('opened');
  console.log(await all, await abandoned, order);

  const robbed = locks.request('b', () => new Promise(() => {})).catch(nameOf);
  console.log(await locks.request('b', { steal: true }, (lock) => lock.mode), await robbed);
  console.log(await locks.request('b', () => JSON.parse('')).catch(nameOf));
  console.log(await locks.request('-', () => {}).catch(nameOf), navigator.locks === locks);

  const { port1, port2 } = new MessageChannel();
  const context = vm.createContext();
  context.port = moveMessagePortToContext(port1, context);
  vm.runInContext(
    'port.onmessage = ({ data }) => port.postMessage(data instanceof Array); port.start()',
    context,
  );
  port2.once('message', (isOwnArray) => {
    console.log(isOwnArray, context.port instanceof Object);
    port2.close();
  });
  port2.postMessage([]);
}

main();
