/*---
description: Sloppy functions box a primitive this once, and replace a nullish one
flags: [noStrict]
---*/
function self() {
  return this === this && this;
}
assert.sameValue(self.call(null), globalThis);
assert(self.call(1) instanceof Number);
assert.sameValue(function () { 'use strict'; return this; }.call(1), 1);
