/*---
description: An elision steps the iterator without reading the value
features: [destructuring-binding, Symbol.iterator]
---*/
let [steps, reads] = [0, 0];
const source = { [Symbol.iterator]: () => ({ next: () => (steps++, { get value() { return ++reads; } }) }) };
const [, , third, ,] = source;
assert.compareArray([steps, reads, third], [4, 1, 1]);
