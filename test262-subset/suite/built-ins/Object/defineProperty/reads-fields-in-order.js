/*---
description: A descriptor's fields are tested and read in a fixed order
features: [Proxy]
---*/

const seen = [];
const descriptor = new Proxy({ value: 1, enumerable: true }, {
  has: (target, key) => seen.push('has ' + key) && key in target,
  get: (target, key) => seen.push('get ' + key) && target[key],
});
Object.defineProperty({}, 'x', descriptor);
assert.compareArray(seen, [
  'has enumerable', 'get enumerable', 'has configurable', 'has value', 'get value',
  'has writable', 'has get', 'has set',
]);
