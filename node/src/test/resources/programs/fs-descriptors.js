// Descriptors and FileHandles: positions, vectors, large transfers, and use after closing.
'use strict';

const fs = require('fs');
const { pathToFileURL } = require('url');
const { promisify } = require('util');

async function attempt(call) {
  try {
    console.log(await call());
  } catch (error) {
    console.log(error.name, error.code, error.syscall);
  }
}

async function descriptors() {
  const fd = fs.openSync(pathToFileURL('a b.txt'), 'w+');
  console.log(fs.writeSync(fd, 'héllo'), fs.writeSync(fd, Buffer.from('..world..'), 2, 5));
  console.log(fs.writeSync(fd, 'H', 0), fs.writevSync(fd, [Buffer.from('!'), Uint8Array.of(63)]));
  const buffer = Buffer.alloc(8, '-');
  console.log(fs.readSync(fd, buffer, { offset: 1, length: 3, position: 0n }), `${buffer}`);
  const halves = [Buffer.alloc(6), new Uint8Array(new SharedArrayBuffer(9))];
  console.log(fs.readvSync(fd, halves, 0), `${Buffer.concat(halves).subarray(0, 13)}`);
  console.log(fs.readSync(fd, halves[1], 1, 2, 0), halves[1][1], fs.readSync(fd, buffer));
  console.log(await promisify(fs.read)(fd, Buffer.alloc(2), 0, 2, 6));

  const large = Buffer.alloc(3e6, 'abcdefg');
  const back = Buffer.alloc(4e6);
  console.log(fs.writeSync(fd, large, { position: 0 }), fs.readSync(fd, back, 0, 4e6, 0));
  console.log(back.subarray(0, 3e6).equals(large), fs.readFileSync('a b.txt').equals(large));
  for (const length of [8191, 8192, 8193, 16384]) {
    fs.writeFileSync('edge', large.subarray(0, length));
    console.log(fs.readFileSync('edge', 'latin1') === large.toString('latin1', 0, length));
  }
  fs.ftruncateSync(fd, 16);
  fs.fchmodSync(fd, 0o600);
  fs.futimesSync(fd, 1, 2);
  fs.fdatasyncSync(fd);
  const { size, mode, mtimeMs } = fs.fstatSync(fd);
  console.log(size, mode.toString(8), mtimeMs, fs.readFileSync(fd, 'utf8'));

  await attempt(() => fs.readSync(fd, buffer, 0, 9));
  await attempt(() => fs.readSync(fd, buffer, 0, 1, 'start'));
  await attempt(() => fs.writeSync(fd, 42));
  fs.closeSync(fd);
  await attempt(() => fs.readSync(fd, buffer));
  await attempt(() => fs.closeSync(fd));
  await attempt(() => fs.openSync('a b.txt', 'rw'));
  fs.writeSync(1, 'straight to descriptor 1\n');
}

async function handles() {
  const handle = await fs.promises.open('h.txt', 'w+');
  console.log(await handle.write('one\r\n'));
  await handle.writeFile(['two', Buffer.from('\n')]);
  await fs.promises.appendFile(handle, 'three');
  console.log(await handle.read({ buffer: Buffer.alloc(3), position: 0 }));
  const pending = handle.stat();
  handle.on('close', () => console.log('close'));
  await handle.close();
  console.log((await pending).size, handle.fd);
  await attempt(() => handle.stat());

  for await (const line of (await fs.promises.open('h.txt')).readLines()) console.log(line);
  await using other = await fs.promises.open('h.txt');
  for await (const chunk of other.readableWebStream()) console.log(chunk.length);
  console.log(await (await fs.openAsBlob('h.txt')).slice(0, 3).text());
}

async function signals() {
  const controller = new AbortController();
  const reading = fs.promises.readFile('h.txt', { signal: controller.signal });
  controller.abort();
  await attempt(() => reading);
  await attempt(() => fs.promises.writeFile('never', 'x', { signal: controller.signal }));
  console.log(fs.existsSync('never'), await promisify(fs.exists)('h.txt'));

  const storage = new (require('async_hooks').AsyncLocalStorage)();
  for (const value of ['first', 'second']) {
    await new Promise(resolve => storage.run(value, () => fs.stat('.', () => {
      resolve(console.log(storage.getStore()));
    })));
  }
}

descriptors().then(handles).then(signals);
