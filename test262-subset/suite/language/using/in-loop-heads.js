/*---
description: A for-of disposes each iteration, and a plain for disposes once
features: [explicit-resource-management]
---*/
const log = [];
const resource = (name) => ({ [Symbol.dispose]: () => log.push(name) });
for (using r of [resource('a'), resource('b')]) log.push('body');
let i = 0;
for (using r = resource('c'); i < 2; i++) log.push(i);
assert.compareArray(log, ['body', 'a', 'body', 'b', 0, 1, 'c']);
