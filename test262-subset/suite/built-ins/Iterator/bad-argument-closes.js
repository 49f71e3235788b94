/*---
esid: sec-iterator.prototype.map
description: A bad argument closes the receiver without reading next
features: [iterator-helpers]
---*/

for (const name of ['map', 'filter', 'flatMap', 'forEach', 'reduce', 'some', 'every', 'find', 'take', 'drop']) {
  let closed = 0;
  const source = { get next() { throw new Test262Error(); }, return() { closed++; throw new RangeError(); } };
  assert.throws(TypeError, () => Iterator.prototype[name].call(source, Symbol()), name);
  assert.sameValue(closed, 1, name);
}
