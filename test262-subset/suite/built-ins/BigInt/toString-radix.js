/*---
description: toString writes a sign and lower-case digits, and needs a real BigInt
features: [BigInt]
---*/
assert.sameValue((-255n).toString(16), '-ff');
assert.sameValue(Object(35n).toString(36), 'z');
assert.throws(RangeError, () => 1n.toString(1));
assert.throws(TypeError, () => BigInt.prototype.toString());
