/*---
esid: sec-%arrayiteratorprototype%.next
description: Next works on array iterators alone
features: [Symbol.toStringTag]
---*/

const iterator = [].values();
assert.sameValue(String(iterator), '[object Array Iterator]');
assert.throws(TypeError, () => Object.create(iterator).next());
assert.throws(TypeError, () => iterator.next.call(new Set().values()));
