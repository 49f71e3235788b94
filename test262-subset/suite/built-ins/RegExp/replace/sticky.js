/*---
esid: sec-regexp.prototype-%symbol.replace%
description: A sticky replacement starts at lastIndex, and a global one stops at the first gap
features: [Symbol.replace]
---*/

const once = /a/y;
once.lastIndex = 1;
assert.sameValue('aaa'.replace(once, '-'), 'a-a');
assert.sameValue(once.lastIndex, 2);
assert.sameValue('aaba'.replace(/a/gy, '-'), '--ba');
