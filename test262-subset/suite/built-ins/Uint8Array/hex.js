/*---
description: Hex is read in either case and written in lower, for Uint8Array alone
features: [uint8array-base64]
---*/
assert.sameValue(Uint8Array.fromHex('00aBfF').toHex(), '00abff');
assert.throws(SyntaxError, () => Uint8Array.fromHex('０１'));
assert.throws(TypeError, () => Uint8Array.fromHex(12));
assert.throws(TypeError, () => Uint8Array.prototype.toHex.call(new Uint8ClampedArray(1)));
