/*---
description: Boolean.prototype is itself a wrapper, but what inherits from a wrapper is not
---*/

assert.sameValue(Boolean.prototype.valueOf(), false);
assert.sameValue(new Boolean(1).toString(), 'true');
assert.throws(TypeError, () => Object.create(new Boolean(true)).valueOf());
assert.throws(TypeError, () => Boolean.prototype.toString.call(Object(1)));
