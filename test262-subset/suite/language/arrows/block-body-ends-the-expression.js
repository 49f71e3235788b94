/*---
description: An arrow with a block is no operand
features: [arrow-function]
---*/
for (const source of ['() => {} ? 1 : 2', '() => {}()', 'a || () => 1']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
assert.sameValue((() => { label: 1 })(), undefined);
assert.sameValue((true ? () => 1 : () => 2)(), 1);
