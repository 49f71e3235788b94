/*---
description: Integer operands can give negative zero
---*/
const [zero, minusOne, four] = [0, -1, 4];
assert.sameValue(zero * minusOne, -0);
assert.sameValue(zero / minusOne, -0);
assert.sameValue(-four % 2, -0);
assert.sameValue(-zero, -0);
assert.sameValue(zero - zero, 0);
