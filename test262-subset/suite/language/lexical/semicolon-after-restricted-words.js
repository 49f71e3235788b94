/*---
description: A line break ends return, and moves ++ to the next operand
---*/
assert.sameValue((function () { return /*
*/ 1; })(), undefined);
let a = 1, b = 1
a
++
b
assert.compareArray([a, b], [1, 2]);
for (const source of ['throw\n1']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
