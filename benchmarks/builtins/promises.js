'use strict';

const { numbers, on } = require('./inputs');

async function* each(list) {
  for (const x of list) yield x;
}

module.exports = {
  'then': on(numbers, (list) => list.reduce((p, x) => p.then((s) => s + x), Promise.resolve(0))),
  'await': on(numbers, async (list) => {
    let sum = 0;
    for (const x of list) sum += await x;
    return sum;
  }),
  'all': on(numbers, (list) => Promise.all(list.map(async (x) => x))),
  'new': on(numbers, (list) => Promise.allSettled(list.map((x) => new Promise((done) => done(x))))),
  'for await': on(numbers, async (list) => {
    let sum = 0;
    for await (const x of each(list)) sum += x;
    return sum;
  }),
};
