/*---
description: Resuming a running generator throws, and does not end it if caught
features: [generators]
---*/

const generator = (function* () {
  assert.throws(TypeError, () => generator.next());
  assert.throws(TypeError, () => generator.return());
  yield 'alive';
})();
assert.sameValue(generator.next().value, 'alive');
