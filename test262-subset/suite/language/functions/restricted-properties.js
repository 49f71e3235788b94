/*---
description: Strict functions inherit a caller that throws, and are never exposed as one
features: [caller]
flags: [noStrict]
---*/
function strict() {
  'use strict';
  return [sloppy()];
}
function sloppy() {
  try {
    return sloppy.caller;
  } catch (thrown) {
    return thrown;
  }
}
assert.notSameValue(strict()[0], strict);
assert.throws(TypeError, () => strict.caller);
assert.sameValue(Object.hasOwn(strict, 'arguments'), false);
