/*---
esid: sec-properties-of-the-array-prototype-object
description: A string can be read by the methods but not changed
---*/

assert.compareArray([].slice.call('abc', 1), ['b', 'c']);
assert.sameValue([].lastIndexOf.call('aba', 'a'), 2);
for (const name of ['push', 'pop', 'reverse', 'fill', 'sort']) {
  assert.throws(TypeError, () => [][name].call('ba'), name);
}
