const { once } = require('events');
const threads = require('worker_threads');

const nameOf = (fn) => {
  try {
    fn();
  } catch (error) {
    return error.name;
  }
};
console.log(threads.isMainThread, threads.threadId, threads.parentPort);

(async () => {
  const { port1, port2 } = new MessageChannel();
  const sent = { list: [1] };
  port1.postMessage(sent);
  sent.list.push(2);
  console.log(threads.receiveMessageOnPort(port2), threads.receiveMessageOnPort(port2));

  const inner = new MessageChannel();
  const memory = new ArrayBuffer(4);
  inner.port1.postMessage('sent before the move');
  port1.postMessage({ port: inner.port2, memory }, [inner.port2, memory]);
  const [arrived] = await once(port2, 'message');
  console.log(memory.byteLength, arrived.memory.byteLength, await once(arrived.port, 'message'));
  console.log(
    nameOf(() => port1.postMessage(inner.port1)),
    nameOf(() => port1.postMessage(0, [inner.port2])),
  );

  const [kept, secret] = [new ArrayBuffer(1), {}];
  threads.markAsUntransferable(kept);
  threads.markAsUncloneable(secret);
  console.log(
    nameOf(() => port1.postMessage(0, [kept])),
    nameOf(() => port1.postMessage([secret])),
  );

  port2.onmessage = (event) =>
    console.log(event.data, event instanceof MessageEvent, port2.hasRef());
  port1.postMessage('last');
  port1.close();
  await once(port2, 'close');

  const [speaker, hearer] = [new BroadcastChannel('a'), new BroadcastChannel('a')];
  speaker.postMessage(new Map([[1, 2]]));
  console.log((await once(hearer, 'message'))[0].data);
  speaker.close();
  hearer.close();
  console.log(nameOf(() => speaker.postMessage(1)));
})();
