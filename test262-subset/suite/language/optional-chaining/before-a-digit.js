/*---
description: A question mark before a fraction is a conditional
features: [optional-chaining]
---*/
assert.sameValue(true?.5:1, 0.5);
for (const source of ['a?.b`x`', 'new a?.b()', 'a?.b++']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
