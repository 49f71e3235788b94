/*---
description: A proxy above an array answers for its holes
features: [Proxy]
---*/

const array = Object.setPrototypeOf(new Array(2), new Proxy({}, { get: (_, key) => 'hole ' + key }));
assert.sameValue(array[1], 'hole 1');
