// The order of events in each kind of stream.
'use strict';

const { Duplex, PassThrough, Readable, Stream, Transform, Writable, duplexPair } =
    require('stream');

const EVENTS = ['close', 'drain', 'end', 'error', 'finish', 'pause', 'pipe', 'resume', 'unpipe'];
let log;

function watched(name, stream) {
  for (const event of EVENTS) {
    const label = value => event === 'error' ? value.code ?? value : event;
    stream.on(event, value => log.push(`${name}:${label(value)}`));
  }
  return stream;
}

function slowSink(options) {
  return watched('sink', new Writable({
    write(chunk, encoding, callback) {
      log.push(`write ${chunk} ${encoding}`);
      setImmediate(callback);
    },
    ...options,
  }));
}

const scenes = {
  sizedReads() {
    const source = watched('source', new Readable({ read() {} }));
    for (const chunk of ['ab', 'cde', new Uint8Array([102]), null]) source.push(chunk);
    log.push(`${source.read(1)} ${source.read(3)}`);
    source.unshift('xy');
    log.push(`${source.read()} ${source.readableLength} ${source.read(9)}`);
  },

  decoding() {
    const source = new Readable({ read() {} });
    for (const byte of Buffer.from('é€')) source.push(Buffer.of(byte));
    source.setEncoding('utf8').push(Buffer.of(0xe2));
    source.on('readable', () => log.push(source.read())).push(null);
  },

  longBuffer() {
    const source = new Readable({ objectMode: true, read() {} });
    for (let i = 0; i < 2500; i++) source.push(i);
    let expected = 0;
    while (source.read() === expected) expected++;
    log.push(expected);
  },

  corking() {
    const sink = slowSink({
      highWaterMark: 2,
      writev(writes, callback) {
        log.push(`writev ${writes.map(write => write.chunk)}`);
        callback();
      },
      final: callback => setImmediate(callback),
    });
    sink.cork();
    log.push(sink.write('a'), sink.write('62', 'hex', () => log.push('written')));
    sink.uncork();
    sink.once('drain', () => sink.end('c', () => log.push('ended')));
  },

  backpressure() {
    const source = watched('source', Readable.from(['a', 'b']));
    source.pipe(slowSink({ highWaterMark: 1, decodeStrings: false }));
    source.pipe(new PassThrough()).resume();
  },

  destroying() {
    const sink = slowSink({ destroy: (cause, callback) => callback(`${cause} twice`) });
    sink.write('a', failure => log.push(`a ${failure}`));
    sink.write('b', failure => log.push(`b ${failure}`));
    sink.destroy('broken');
  },

  misuse() {
    slowSink().end().write('late');
    watched('source', new Readable()).resume();
    watched('typed', new Readable()).push(1);
  },

  constructing() {
    slowSink({ construct: callback => setImmediate(callback) }).end('a');
    log.push('not yet open');
    watched('failing', new Readable({ construct: callback => callback('refused') }));
  },

  transforming() {
    const upper = watched('upper', new Transform({
      transform: (chunk, encoding, callback) => callback(null, `${chunk}`.toUpperCase()),
      flush: callback => callback(null, '!'),
    }));
    upper.on('data', chunk => log.push(`${chunk}`)).end('a');
    log.push(upper instanceof Writable, upper instanceof Duplex);
  },

  halfOpen() {
    watched('duplex', Duplex({ allowHalfOpen: false, read() {} })).resume().push(null);
  },

  pair() {
    const [left, right] = duplexPair();
    right.on('data', chunk => right.end(`${chunk}!`));
    left.on('data', chunk => log.push(`${chunk}`)).end('hello');
  },

  legacy() {
    const old = new Stream();
    old.pipe(slowSink());
    new Readable().wrap(old).on('data', chunk => log.push(`wrapped ${chunk}`));
    setImmediate(() => old.emit('data', 'a') && old.emit('end'));
  },
};

(async () => {
  for (const [name, scene] of Object.entries(scenes)) {
    log = [];
    scene();
    for (let turn = 0; turn < 6; turn++) await new Promise(setImmediate);
    console.log(`${name}: ${log.join(', ')}`);
  }
})();
