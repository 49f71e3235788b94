/*---
esid: sec-string.prototype.repeat
description: The count is checked even for an empty string, which repeats without limit
---*/

assert.sameValue(''.repeat(2 ** 50), '');
assert.sameValue('a'.repeat(-0.5), '');
assert.throws(RangeError, () => ''.repeat(Infinity));
assert.throws(RangeError, () => 'ab'.repeat(2 ** 52));
