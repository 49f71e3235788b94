/*---
esid: sec-string.prototype.towellformed
description: Only a high surrogate followed by a low one is a pair
features: [String.prototype.isWellFormed, String.prototype.toWellFormed]
---*/

assert.sameValue('\udc00\ud800'.toWellFormed(), '\ufffd\ufffd');
assert.sameValue('\ud800\ud800\udc00\udc00'.toWellFormed(), '\ufffd\ud800\udc00\ufffd');
assert.sameValue('\ud800\udc00'.isWellFormed(), true);
assert.sameValue('a\ud800'.isWellFormed(), false);
