/*---
description: The head takes one target, no initialiser and no comma
features: [for-of]
---*/
for (const source of [
  'for (var a = 1 of []);',
  'for (let a, b of []);',
  'for (a of [], []);',
  'for (async of []);',
  'for (let a = 1 in {});',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
for (var of of [7]) assert.sameValue(of, 7);
