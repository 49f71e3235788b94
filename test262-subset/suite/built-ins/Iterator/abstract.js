/*---
esid: sec-iterator
description: Iterator can be extended but not called or constructed
features: [iterator-helpers, class]
---*/

assert.throws(TypeError, () => Iterator());
assert.throws(TypeError, () => new Iterator());
class Ones extends Iterator { next() { return { value: 1 }; } }
assert.compareArray(new Ones().take(2).toArray(), [1, 1]);
