/*---
esid: sec-array.prototype.every
description: Every stops at the first falsy answer and skips holes
---*/

let calls = 0;
assert.sameValue([1, , 0, 1].every((value) => { calls++; return value; }), false);
assert.sameValue(calls, 2);
assert.sameValue([, ,].every(() => false), true);
