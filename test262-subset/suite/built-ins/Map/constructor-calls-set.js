/*---
esid: sec-map-iterable
description: The constructor adds through set, and needs it only if there is an iterable
features: [Map, class]
---*/

class Doubling extends Map { set(key, value) { return super.set(key, value * 2); } }
assert.sameValue(new Doubling([{ 0: 'k', 1: 2 }]).get('k'), 4);
Doubling.prototype.set = null;
assert.sameValue(new Doubling(null).size, 0);
assert.throws(TypeError, () => new Doubling([]));
assert.throws(TypeError, () => Map());
