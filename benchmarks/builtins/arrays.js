'use strict';

const { numbers, words, records, on } = require('./inputs');

module.exports = {
  'push and pop': on(numbers, (list) => {
    const stack = [];
    for (const x of list) stack.push(x);
    while (stack.length > 1) stack.pop();
    return stack;
  }),
  'queue': on(numbers, (list) => {
    const queue = list.slice();
    let sum = 0;
    while (queue.length > 0) sum += queue.shift();
    return sum;
  }),
  'map and filter': on(numbers, (list) => list.map((x) => x * 2).filter((x) => x % 3 === 0)),
  'sort numbers': on(numbers, (list) => list.toSorted((a, b) => a - b)),
  'sort strings': on(words, (list) => list.toSorted()),
  'sort records': on(records, (list) => list.toSorted((a, b) => (a.name < b.name ? -1 : 1))),
  'indexOf': on(words, (list) => list.indexOf('missing')),
  'includes': on(numbers, (list) => list.includes(-1)),
  'concat': on(words, (list) => list.concat(list, ['end'])),
  'slice and splice': on(words, (list) => list.slice(1).splice(2, 3, 'a')),
  'spread': on(numbers, (list) => [0, ...list, 1]),
  'from': on(numbers, (list) => Array.from(list, (x) => x + 1)),
  'flatMap': on(numbers, (list) => list.flatMap((x) => [x, x])),
  'reverse and fill': on(numbers, (list) => list.toReversed().fill(1, 5)),
  'entries': on(numbers, (list) => {
    let sum = 0;
    for (const [i, x] of list.entries()) sum += i ^ x;
    return sum;
  }),
  'frozen': on((n) => Object.freeze(numbers(n)), (list) => {
    let sum = 0;
    for (let i = 0; i < list.length; i++) sum += list[i];
    return sum;
  }),
};
