/*---
description: Two __proto__ entries are an error in a literal but not in a pattern
features: [__proto__]
---*/
for (const source of ['({ __proto__: 1, "__proto__": 2 })']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
let a, b;
({ __proto__: a, __proto__: b } = []);
assert.compareArray([a, b], [Array.prototype, Array.prototype]);
