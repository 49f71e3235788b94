/*---
description: One frozen, nameless function guards callee on every strict arguments object
---*/

function guard() {
  'use strict';
  return Object.getOwnPropertyDescriptor(arguments, 'callee');
}
const thrower = guard().get;
assert.sameValue(Object.isExtensible(thrower), false);
assert.sameValue(guard().set, thrower);
assert.sameValue(Object.isFrozen(thrower), true);
assert.compareArray([thrower.name, thrower.length], ['', 0]);
assert.throws(TypeError, thrower);
