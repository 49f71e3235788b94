'use strict';

const { text, words, on } = require('./inputs');

const bytes = (n) => Buffer.from(text(n));

module.exports = {
  'from text': on(text, (s) => Buffer.from(s)),
  'toString': on(bytes, (b) => b.toString()),
  'base64': on(bytes, (b) => Buffer.from(b.toString('base64'), 'base64')),
  'hex': on(bytes, (b) => Buffer.from(b.toString('hex'), 'hex')),
  'concat': on((n) => words(n).map((w) => Buffer.from(w)), (list) => Buffer.concat(list)),
  'indexOf': on(bytes, (b) => b.indexOf('missing')),
  'read and write': on(bytes, (b, n) => {
    for (let i = 0; i < n; i++) b.writeUInt16LE(b.readUInt16BE(2 * i), 2 * i);
    return b;
  }),
  'TextDecoder': on(text, (s) => new TextDecoder().decode(new TextEncoder().encode(s))),
};
