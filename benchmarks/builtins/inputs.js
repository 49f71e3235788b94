// Inputs of a given size, the same on every engine.
'use strict';

const range = (n) => Array.from({ length: n }, (_, i) => i);
const numbers = (n) => range(n).map((i) => (i * 7919 + 13) % 100003);
const words = (n) => numbers(n).map((x) => `w${x.toString(36)}`);
const text = (n) => words(n).join(' ');
const records = (n) =>
  words(n).map((name, id) => ({ id, name, score: id / 8, tags: ['a', 'b'], active: id % 2 === 0 }));
const table = (n) => Object.fromEntries(words(n).map((word, i) => [word, i]));

// A case that applies a function to an input.
const on = (make, work) => (n) => {
  const input = make(n);
  return () => work(input, n);
};

module.exports = { range, numbers, words, text, records, table, on };
