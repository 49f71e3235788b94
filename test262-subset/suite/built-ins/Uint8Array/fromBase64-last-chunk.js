/*---
description: The last chunk may be loose, strict or left unread
features: [uint8array-base64]
---*/
const decode = (text, lastChunkHandling) => Uint8Array.fromBase64(text, { lastChunkHandling });
assert.compareArray(decode('AQIDBB', 'loose'), [1, 2, 3, 4]);
assert.compareArray(decode('AQIDBA=', 'stop-before-partial'), [1, 2, 3]);
assert.throws(SyntaxError, () => decode('AQIDBA', 'strict'));
assert.throws(SyntaxError, () => decode('AQIDBB==', 'strict'));
