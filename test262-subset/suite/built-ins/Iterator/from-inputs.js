/*---
esid: sec-iterator.from
description: From keeps a proper iterator, and takes a string but no other primitive
features: [iterator-helpers]
---*/

const proper = [].values();
assert.sameValue(Iterator.from(proper), proper);
assert.compareArray(Iterator.from('ab').toArray(), ['a', 'b']);
Number.prototype[Symbol.iterator] = () => proper;
assert.throws(TypeError, () => Iterator.from(1));
