/*---
description: Replacing a constructor's prototype changes later answers
---*/
function F() {}
const early = new F();
const test = (value) => value instanceof F;
assert(test(early));
F.prototype = {};
assert.sameValue(test(early), false);
F.prototype = 1;
assert.sameValue(test(1), false);
assert.throws(TypeError, () => test(early));
