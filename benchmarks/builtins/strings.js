'use strict';

const { text, words, on } = require('./inputs');

module.exports = {
  'split': on(text, (s) => s.split(' ')),
  'split into characters': on(text, (s) => s.split('')),
  'join': on(words, (list) => list.join(', ')),
  'indexOf': on(text, (s) => s.indexOf('w-missing')),
  'replaceAll': on(text, (s) => s.replaceAll(' ', '--').charCodeAt(0)),
  'toUpperCase': on(text, (s) => s.toUpperCase()),
  'trim and pad': on(words, (list) => list.map((w) => w.padStart(8).trim())),
  'startsWith': on(words, (list) => list.filter((w) => w.startsWith('w1') || w.endsWith('z'))),
  'compare': on(words, (list) => list.filter((w, i) => i > 0 && w < list[i - 1])),
  'template': on(words, (list) => list.map((w, i) => `<${w} id="${i}">`.charCodeAt(1))),
  'append': on(words, (list) => {
    let s = '';
    for (const word of list) s += word;
    return s.charCodeAt(0);
  }),
  'prepend': on(words, (list) => {
    let s = '';
    for (const word of list) s = word + s;
    return s.charCodeAt(0);
  }),
  'consume': on(text, (whole) => {
    let count = 0;
    for (let s = whole; s.length > 0; s = s.slice(5)) count += s.charCodeAt(0);
    return count;
  }),
  'code points': on(text, (s) => {
    let sum = 0;
    for (const c of s) sum += c.codePointAt(0);
    return sum;
  }),
  'normalize': on((n) => `${text(n)}e\u0301`, (s) => s.normalize()),
  'encodeURIComponent': on(text, (s) => decodeURIComponent(encodeURIComponent(s))),
};
