/*---
description: ownKeys must list permanent keys, and exactly the keys of a non-extensible target
features: [Proxy]
---*/

const keysOf = (target, list) => Reflect.ownKeys(new Proxy(target, { ownKeys: () => list }));
assert.throws(TypeError, () => keysOf([], []));
const closed = Object.preventExtensions({ 0: 1, a: 1 });
assert.throws(TypeError, () => keysOf(closed, ['a']));
assert.throws(TypeError, () => keysOf(closed, ['a', '0', 'b']));
assert.compareArray(keysOf(closed, ['a', '0']), ['a', '0']);
