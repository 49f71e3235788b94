/*---
description: The 64-bit methods wrap BigInts and refuse numbers
features: [DataView, BigInt]
---*/
const view = new DataView(new ArrayBuffer(8));
view.setBigInt64(0, 2n ** 70n - 2n);
assert.sameValue(view.getBigUint64(0), 2n ** 64n - 2n);
assert.sameValue(view.getBigInt64(0), -2n);
assert.throws(TypeError, () => view.setBigUint64(0, 1));
