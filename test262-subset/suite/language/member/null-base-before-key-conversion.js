/*---
description: Reading from null fails before the key is converted
---*/
let evaluated = false;
const key = { toString() { throw new Test262Error('converted'); } };
assert.throws(TypeError, () => null[((evaluated = true), key)]);
assert(evaluated);
