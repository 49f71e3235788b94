/*---
description: Only ASCII white space is skipped, and the alphabets do not mix
features: [uint8array-base64]
---*/
assert.compareArray(Uint8Array.fromBase64(' A\tQ\n=\f=\r'), [1]);
for (const text of ['AQ\v==', 'AQ\u00a0==', '-_8=', 'AQ=', 'AQ===', 'AQ==AQ==', 'A', '=']) {
  assert.throws(SyntaxError, () => Uint8Array.fromBase64(text), text);
}
assert.throws(SyntaxError, () => Uint8Array.fromBase64('+/8=', { alphabet: 'base64url' }));
