/*---
description: A chunk that does not fit is neither read nor written
features: [uint8array-base64]
---*/
const target = new Uint8Array(5).fill(9);
assert.compareArray(Object.values(target.setFromBase64('AQIDBAUG')), [4, 3]);
assert.compareArray(target, [1, 2, 3, 9, 9]);
assert.compareArray(Object.values(target.setFromBase64('AQIDBAU=')), [8, 5]);
