/*---
description: ownKeys keeps the trap's order, and refuses duplicates and numbers
features: [Proxy]
---*/

const keysOf = (list) => Reflect.ownKeys(new Proxy({}, { ownKeys: () => list }));
assert.compareArray(keysOf(['b', Symbol.match, '2', '1']), ['b', Symbol.match, '2', '1']);
assert.throws(TypeError, () => keysOf(['1', '1']));
assert.throws(TypeError, () => keysOf([1]));
assert.throws(TypeError, () => keysOf('ab'));
