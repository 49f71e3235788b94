/*---
description: What precedes a fault is written before the error is thrown
features: [uint8array-base64]
---*/
const target = new Uint8Array(6);
assert.throws(SyntaxError, () => target.setFromBase64('AQIDBA!!'));
assert.compareArray(target, [1, 2, 3, 0, 0, 0]);
assert.throws(SyntaxError, () => target.setFromHex('ff0g'));
assert.throws(SyntaxError, () => target.setFromHex('000'));
assert.compareArray(target, [255, 2, 3, 0, 0, 0]);
