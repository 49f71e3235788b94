'use strict';

const { numbers, words, records, on } = require('./inputs');

const mapOf = (n) => new Map(words(n).map((word, i) => [word, i]));

module.exports = {
  'count words': on(words, (list) => {
    const counts = new Map();
    for (const word of list) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  }),
  'set of numbers': on(numbers, (list) => new Set(list)),
  'set of objects': on(records, (list) => new Set(list)),
  'iterate': on(mapOf, (map) => {
    let sum = 0;
    for (const [word, i] of map) sum += word.length + i;
    return sum;
  }),
  'copy': on(mapOf, (map) => new Map(map)),
  'evict the oldest': on(numbers, (list) => {
    const cache = new Map();
    for (const x of list) {
      cache.set(x, x);
      if (cache.size > 100) cache.delete(cache.keys().next().value);
    }
    return cache;
  }),
  'union': on((n) => [new Set(numbers(n)), new Set(words(n))], ([a, b]) => a.union(b)),
  'WeakMap': on(records, (list) => {
    const notes = new WeakMap();
    for (const r of list) notes.set(r, r.id);
    return list.filter((r) => notes.get(r) > 3);
  }),
  'groupBy': on(records, (list) => Map.groupBy(list, (r) => r.id % 10)),
};
