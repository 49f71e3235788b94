'use strict';

const { EventEmitter } = require('events');
const { Readable, Transform, Writable } = require('stream');
const { pipeline } = require('stream/promises');
const { inspect, isDeepStrictEqual } = require('util');
const path = require('path');
const { words, records, on } = require('./inputs');

module.exports = {
  'emit': on(words, (list) => {
    let size = 0;
    const emitter = new EventEmitter().on('word', (word) => (size += word.length));
    for (const word of list) emitter.emit('word', word);
    return size;
  }),
  'once': on(words, (list) => {
    const emitter = new EventEmitter();
    return list.map((word) => emitter.once('word', () => word).emit('word'));
  }),
  'pipeline': on(words, (list) =>
    pipeline(
      Readable.from(list),
      new Transform({ transform: (chunk, encoding, done) => done(null, chunk) }),
      new Writable({ write: (chunk, encoding, done) => done() }))),
  'URL': on(words, (list) => list.map((w) => new URL(`https://example.org/a/../${w}?q=${w}`).href)),
  'URLSearchParams': on((n) => words(n).map((w) => `${w}=a%20b`).join('&'), (query) =>
    new URLSearchParams(query).toString()),
  'path': on(words, (list) => list.map((w) => path.extname(path.join('/a/b', '..', `${w}.js`)))),
  'inspect': on(records, (list) => inspect(list, { maxArrayLength: null })),
  'deep equality': on((n) => [records(n), records(n)], ([a, b]) => isDeepStrictEqual(a, b)),
};
