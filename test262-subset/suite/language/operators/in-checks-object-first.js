/*---
description: The in operator rejects a primitive before it converts the key
---*/
const key = { toString() { throw new Test262Error('converted'); } };
assert.throws(TypeError, () => key in 'text');
assert.compareArray([0 in [, 1], 1 in [, 1], -0 in [1], 'length' in []], [false, true, true, true]);
