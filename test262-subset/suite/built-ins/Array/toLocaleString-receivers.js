/*---
esid: sec-array.prototype.tolocalestring
description: Each element's method gets the element unboxed
---*/

Boolean.prototype.toLocaleString = function () { 'use strict'; return typeof this; };
assert.sameValue([true, null, { toLocaleString: () => 1 }].toLocaleString(), 'boolean,,1');
assert.throws(TypeError, () => [{ toLocaleString: null }].toLocaleString());
