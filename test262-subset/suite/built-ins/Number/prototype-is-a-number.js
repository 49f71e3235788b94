/*---
description: Number.prototype wraps zero, but its heirs wrap nothing
---*/
assert.sameValue(Number.prototype.toFixed(1), '0.0');
assert.throws(TypeError, () => Object.create(Number.prototype).valueOf());
assert.throws(TypeError, () => Number.prototype.toString.call('1'));
