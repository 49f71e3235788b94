/*---
esid: sec-array.prototype.foreach
description: The length is read before the callback is refused, even when it is zero
---*/

for (const name of ['forEach', 'map', 'filter', 'every', 'some', 'reduce', 'reduceRight', 'find', 'findIndex', 'flatMap']) {
  let read = false;
  assert.throws(TypeError, () => [][name].call({ get length() { read = true; return 0; } }, {}), name);
  assert(read, name);
}
