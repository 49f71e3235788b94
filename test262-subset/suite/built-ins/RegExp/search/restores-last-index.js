/*---
esid: sec-regexp.prototype-%symbol.search%
description: Search starts at zero and puts back even a negative zero
features: [Symbol.search]
---*/

const pattern = /a/g;
pattern.lastIndex = 2;
assert.sameValue('aba'.search(pattern), 0);
assert.sameValue(pattern.lastIndex, 2);
pattern.lastIndex = -0;
assert.sameValue('ba'.search(pattern), 1);
assert.sameValue(pattern.lastIndex, -0);
