/*---
esid: sec-iterator.zip
description: The inputs that did not end are closed from the last to the first
features: [joint-iteration]
---*/

const closed = [];
const input = (name, done) => ({ next: () => ({ done }), return: () => ({ count: closed.push(name) }) });
assert(Iterator.zip([input('a', false), input('b', true), input('c', false)]).next().done);
assert.compareArray(closed, ['c', 'a']);
assert.throws(TypeError, () => Iterator.zip([input('d', false), 'text']));
assert.compareArray(closed, ['c', 'a', 'd']);
