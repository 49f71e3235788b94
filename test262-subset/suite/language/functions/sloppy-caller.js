/*---
description: A sloppy function names its sloppy caller while it runs
features: [caller]
flags: [noStrict]
---*/
function inner() {
  return inner.caller;
}
function outer() {
  return [inner(), eval('inner()')];
}
assert.compareArray(outer(), [outer, outer]);
assert.compareArray([inner.caller, inner.arguments], [null, null]);
assert.compareArray(Object.getOwnPropertyNames(inner), ['length', 'name', 'prototype']);
Object.defineProperty(inner, 'caller', { value: 'own' });
assert.sameValue(inner(), 'own');
