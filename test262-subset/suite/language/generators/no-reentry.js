/*---
description: A running generator cannot be resumed, and survives the attempt
features: [generators]
---*/
const iterator = (function* () {
  assert.throws(TypeError, () => iterator.next());
  yield 'alive';
})();
assert.sameValue(iterator.next().value, 'alive');
