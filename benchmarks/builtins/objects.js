'use strict';

const { words, records, table, on } = require('./inputs');

module.exports = {
  'keys': on(records, (list) => list.map((r) => Object.keys(r).length)),
  'entries': on(records, (list) => list.map((r) => Object.entries(r).length)),
  'entries of a table': on(table, (t) => Object.entries(t)),
  'fromEntries': on((n) => Object.entries(table(n)), (pairs) => Object.fromEntries(pairs)),
  'assign': on(records, (list) => list.map((r) => Object.assign({}, r))),
  'spread': on(records, (list) => list.map((r) => ({ ...r, seen: true }))),
  'rest': on(records, (list) => list.map(({ id, ...rest }) => rest.score + id)),
  'for in': on(records, (list) => {
    let count = 0;
    for (const r of list) for (const key in r) if (r[key]) count++;
    return count;
  }),
  'in and hasOwn': on(records, (list) =>
    list.filter((r) => 'name' in r && !('age' in r) && Object.hasOwn(r, 'id'))),
  'hasOwnProperty': on(records, (list) =>
    list.filter((r) => Object.prototype.hasOwnProperty.call(r, 'score'))),
  'add and delete': on(words, (list) => {
    const counts = {};
    for (const word of list) counts[word] = (counts[word] ?? 0) + 1;
    for (const word of list) delete counts[word];
    return counts;
  }),
  'defineProperty': on(words, (list) =>
    list.map((value) => Object.defineProperty({}, 'word', { value, writable: true }))),
  'freeze': on(words, (list) => list.map((word) => Object.freeze({ word, size: word.length }))),
  'instanceof': on(records, (list) => list.filter((r) => r instanceof Map || r.tags instanceof Array)),
  'apply and bind': on(records, (list) => list.map((r) => Math.max.bind(null, 1).apply(r, [r.id]))),
  'errors': on(words, (list) => list.map((word) => new TypeError(word).message)),
  'structuredClone': on(records, (list) => structuredClone(list)),
};
