'use strict';

const stream = require('stream');
const consumers = require('stream/consumers');
const { finished, pipeline } = require('stream/promises');

const { Duplex, PassThrough, Readable, Writable } = stream;
const numbers = () => Readable.from([1, 2, 3, 4]);
const describe = failure => failure.code ?? failure.message;

async function* shout(chunks) {
  for await (const chunk of chunks) yield `${chunk}`.toUpperCase();
}

async function main() {
  console.log(await pipeline(['a', 'b'], new PassThrough(), shout, consumers.text));

  const stages = [new Readable({ read() {} }), new PassThrough(), new PassThrough()];
  setImmediate(() => stages[1].destroy(new Error('middle')));
  console.log(await pipeline(stages).catch(describe), stages.map(stream.isDestroyed));

  const { promise, resolve } = Promise.withResolvers();
  const last = stream.pipeline(['a'], shout, resolve);
  console.log(await promise, last.listenerCount('error'), await last.toArray());

  const open = new PassThrough();
  await pipeline(Readable.from('a'), open, { end: false });
  console.log(open.writableEnded, stream.isWritable(open), stream.isDisturbed(open));
  const signal = AbortSignal.abort();
  console.log(await pipeline(open, new Writable(), { signal }).catch(describe));
  console.log(await finished(new PassThrough().destroy()).catch(describe));
  console.log(await finished(stream.addAbortSignal(signal, numbers())).catch(describe));

  let running = 0;
  let most = 0;
  const doubled = numbers().map(async value => {
    most = Math.max(most, ++running);
    for (let turn = value; turn < 4; turn++) await new Promise(setImmediate);
    running--;
    return value * 2;
  }, { concurrency: 2 });
  console.log(await doubled.toArray(), most);
  console.log(await numbers().filter(n => n > 1).flatMap(n => [n, -n]).drop(1).take(3).toArray());
  console.log(
      await numbers().reduce((sum, n) => sum + n), await numbers().find(n => n > 2),
      await numbers().some(n => n > 4), await numbers().every(n => n > 0));
  console.log(await numbers().forEach(() => Promise.reject(new Error('each'))).catch(describe));

  const abandoned = Readable.from(function* () {
    try {
      for (;;) yield 1;
    } finally {
      console.log('generator closed');
    }
  }());
  for await (const value of abandoned) if (value) break;
  const kept = numbers();
  for await (const value of kept.iterator({ destroyOnReturn: false })) if (value === 2) break;
  console.log(abandoned.destroyed, await kept.toArray());

  console.log(await consumers.text(stream.compose(new PassThrough(), shout).end('composed')));
  console.log(await Duplex.from(Promise.resolve(5)).toArray());
  const through = new PassThrough();
  const joined = Duplex.from({ readable: through, writable: through });
  console.log(await consumers.json(joined.end('[1]')));
  console.log(await consumers.buffer(numbers().map(String)), await consumers.bytes(['a']));

  const disposed = new PassThrough();
  await disposed[Symbol.asyncDispose]();
  console.log(disposed.errored.name);

  console.log(await consumers.text(Readable.fromWeb(Readable.toWeb(Readable.from(['we', 'b'])))));
  const pair = Duplex.toWeb(new PassThrough());
  console.log(await consumers.text(Duplex.fromWeb(pair).end('round trip')));
  const sink = new WritableStream({ write: () => Promise.reject(new Error('web sink')) });
  console.log(await pipeline(['a'], Writable.fromWeb(sink)).catch(describe));
}
main();
