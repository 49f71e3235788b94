/*---
description: A separator stands only between two digits
features: [numeric-separator-literal, BigInt]
---*/
assert.compareArray([1_0.0_1e1_0, 0xf_f, 0b1_0n], [100100000000, 255, 2n]);
for (const source of ['1__0', '1_', '0_1', '0x_1', '1_.0', '1._0', '1e_1', '1_n']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
