/*---
description: A string must be an integer, with a sign only in decimal
features: [BigInt]
---*/
assert.sameValue(BigInt(' \n'), 0n);
assert.sameValue(BigInt('0O17'), 15n);
for (const text of ['1n', '1.0', '1e3', '-0x1', '0x', '+']) {
  assert.throws(SyntaxError, () => BigInt(text), text);
}
assert.throws(TypeError, () => BigInt(null));
