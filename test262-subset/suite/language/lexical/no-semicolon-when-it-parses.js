/*---
description: No semicolon is inserted where the next line can continue the last
---*/
const twice = (n) => [n, n]
const value = twice
(4)
[1]
assert.sameValue(value, 4);
for (const source of ['for (a\nb\n) ;', 'if (a)\nelse b', 'a b']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
