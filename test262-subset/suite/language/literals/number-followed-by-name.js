/*---
description: A name cannot touch a number
features: [BigInt]
---*/
for (const source of ['3in []', '1.toString()', '0b12', '1.5n', '1e3n', '01n']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
assert.sameValue(1..toString(), '1');
