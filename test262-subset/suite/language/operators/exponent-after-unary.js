/*---
description: A unary operator cannot be the base of **, but an update can
features: [exponentiation]
---*/
for (const source of [
  '-1 ** 2',
  'typeof a ** 2',
  '2 ** -1 ** 2',
  'async () => await a ** 2',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
let n = 2;
assert.sameValue(++n ** 2, 9);
assert.sameValue(2 ** -1, 0.5);
