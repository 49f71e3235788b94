/*---
esid: sec-array.prototype.push
description: The methods that set the length throw even if it would not change
---*/

for (const name of ['push', 'pop', 'shift', 'unshift', 'splice']) {
  const array = Object.defineProperty([], 'length', { writable: false });
  assert.throws(TypeError, () => array[name](), name);
}
