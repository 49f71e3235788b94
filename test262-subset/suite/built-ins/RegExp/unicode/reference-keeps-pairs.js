/*---
esid: sec-backreference-matcher
description: A reference to a lone surrogate does not match the start of a pair
---*/

assert.sameValue(/^(\ud800)-\1/u.test('\ud800-\ud800\udc00'), false);
assert.sameValue(/^(\ud800)-\1/.test('\ud800-\ud800\udc00'), true);
