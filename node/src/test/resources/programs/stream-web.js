'use strict';

const describe = failure => failure.code ?? failure;

async function values() {
  let next = 0;
  const counter = new ReadableStream({
    pull: controller => controller.enqueue(next++),
    cancel: reasons => console.log('cancelled', reasons),
  }, new CountQueuingStrategy({ highWaterMark: 3 }));
  await new Promise(setImmediate);
  console.log('read ahead', next);
  const [left, right] = counter.tee();
  const reader = left.getReader();
  console.log(await reader.read(), await right.values().next(), counter);
  reader.releaseLock();
  console.log(await reader.closed.catch(describe), await counter.cancel().catch(describe));

  const branches = new ReadableStream({ cancel: console.log }).tee();
  await Promise.all(branches.map((branch, index) => branch.cancel(index)));
}

async function bytes() {
  let next = 1;
  const source = {
    type: 'bytes',
    autoAllocateChunkSize: 4,
    pull({ byobRequest }) {
      byobRequest.view[0] = next++;
      byobRequest.respond(1);
    },
  };
  const lent = new Uint16Array(4);
  const reader = new ReadableStream(source).getReader({ mode: 'byob' });
  const { value } = await reader.read(lent, { min: 2 });
  console.log(new Uint8Array(value.buffer), value.length, lent.buffer.detached);
  console.log(await new ReadableStream(source).getReader().read());
  const [left, right] = new ReadableStream(source).tee();
  console.log(await right.getReader({ mode: 'byob' }).read(new Uint8Array(2)));
  console.log(await left.getReader().read());
}

async function writing() {
  const writer = new WritableStream({
    write: chunk => new Promise(resolve => setImmediate(resolve, console.log('sink', chunk))),
    abort: reason => console.log('sink aborted', reason),
  }, new ByteLengthQueuingStrategy({ highWaterMark: 2 })).getWriter();
  await writer.write(Uint8Array.of(1));
  const writes = [writer.write(Uint8Array.of(2)), writer.write(Uint8Array.of(3, 4))];
  console.log(writer.desiredSize);
  console.log(await Promise.allSettled([...writes, writer.abort('stop'), writer.closed]));
}

async function piping() {
  const halves = ['a\ud83d', '\ude00', '\ud83d'];
  const text = ReadableStream.from(halves)
      .pipeThrough(new TextEncoderStream())
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new TransformStream({ flush: controller => controller.enqueue('end') }));
  console.log(await Array.fromAsync(text));

  const failing = new TransformStream({ transform: () => Promise.reject('bad chunk') });
  const endless = new ReadableStream({
    pull: controller => controller.enqueue(1),
    cancel: reason => console.log('source cancelled:', reason),
  });
  console.log(await endless.pipeThrough(failing).pipeTo(new WritableStream()).catch(describe));
  await new Promise(setImmediate);
  const signal = AbortSignal.abort('signalled');
  console.log(await new ReadableStream().pipeTo(new WritableStream(), { signal }).catch(describe));
}

async function blobs() {
  const bytesGiven = Uint8Array.of(99);
  const parts = ['a\r\n', new Blob(['é']), bytesGiven];
  const blob = new Blob(parts, { type: 'A/B', endings: 'native' });
  bytesGiven[0] = 0;
  console.log(blob, await blob.bytes(), await blob.slice(2, -1).text());
  console.log(await Array.fromAsync(blob.slice(1).stream()));
  const pieced = new Blob(['a', '', 'bcd', 'ef', 'g']);
  for (let from = 0; from <= 8; from++) {
    const texts = [0, 1, 3, 4, 6, 9].map(to => pieced.slice(from, to).text());
    console.log((await Promise.all(texts)).join());
  }
  console.log(new File([blob], 'name', { lastModified: 5 }));
}

values().then(bytes).then(writing).then(piping).then(blobs);
