// ReadStream, WriteStream and Utf8Stream, and the ways in which packages patch them.
'use strict';

const { once } = require('events');
const fs = require('fs');
const { pipeline } = require('stream/promises');

function trace(stream) {
  const events = [];
  for (const name of ['open', 'ready', 'end', 'finish']) stream.on(name, () => events.push(name));
  stream.on('error', error => events.push(error.code));
  return new Promise(resolve => stream.on('close', () => resolve(events.join(' '))));
}

async function main() {
  const data = Buffer.alloc(200000, 'añb');
  fs.writeFileSync('in', data);
  const reader = fs.createReadStream('in');
  const writer = fs.createWriteStream('out', { flush: true });
  console.log(await Promise.all([trace(reader), trace(reader.pipe(writer))]));
  console.log(reader.bytesRead, writer.bytesWritten, fs.readFileSync('out').equals(data));

  const range = { start: 1, end: 6, highWaterMark: 1, encoding: 'utf8' };
  console.log(await fs.createReadStream('in', range).toArray());
  await pipeline(['X', 'Y', 'Z'], fs.createWriteStream('out', { flags: 'r+', start: 3 }));
  console.log(fs.readFileSync('out', 'utf8').slice(0, 5));
  console.log(await trace(fs.createReadStream('missing')));
  console.log(await trace(fs.createReadStream('.').resume()));
  console.log(await trace(fs.createWriteStream('/dev/full').end('x')));

  const write = (fd, buffer, offset, length, position, callback) =>
    fs.write(fd, buffer, offset, 1, position, callback);
  const stingy = { open: fs.open, write, close: fs.close };
  await pipeline(['short', ' writes'], fs.createWriteStream('out', { fs: stingy }));
  console.log(fs.readFileSync('out', 'utf8'));

  function Patched(...args) {
    fs.ReadStream.apply(this, args);
  }
  Patched.prototype = Object.create(fs.ReadStream.prototype);
  Patched.prototype.open = function () {
    fs.open(this.path, this.flags, this.mode, (error, fd) => {
      this.fd = fd;
      this.emit('open', fd);
    });
  };
  console.log(`${await new Patched('out').toArray()}`);

  const handle = await fs.promises.open('out', 'a');
  console.log(await trace(handle.createWriteStream().end('!')), handle.fd);

  const log = new fs.Utf8Stream({ dest: 'logs/log', mkdir: true, minLength: 10, maxLength: 20 });
  log.on('drop', text => console.log('dropped', text));
  for (const text of ['één\n', 'two\n', 'far too long to be kept']) log.write(text);
  log.end();
  await once(log, 'close');
  console.log(fs.readFileSync('logs/log', 'utf8'));
}

main();
