/*---
description: A function found in a with object is called on it
flags: [noStrict]
---*/
const o = { self() { 'use strict'; return this; } };
function plain() { 'use strict'; return this; }
with (o) {
  assert.sameValue(self(), o);
  assert.sameValue(self``, o);
  assert.sameValue(plain(), undefined);
}
