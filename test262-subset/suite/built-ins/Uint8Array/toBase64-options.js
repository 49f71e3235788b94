/*---
description: toBase64 has two alphabets and optional padding, and covers only the view
features: [uint8array-base64]
---*/
const bytes = Uint8Array.of(0, 0xfb, 0xff, 0).subarray(1, 3);
assert.sameValue(bytes.toBase64(), '+/8=');
assert.sameValue(bytes.toBase64({ alphabet: 'base64url' }), '-_8=');
assert.sameValue(bytes.toBase64({ omitPadding: 1 }), '+/8');
assert.throws(TypeError, () => bytes.toBase64({ alphabet: new String('base64') }));
