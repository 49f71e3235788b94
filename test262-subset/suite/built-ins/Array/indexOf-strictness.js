/*---
esid: sec-array.prototype.indexof
description: IndexOf uses strict equality whatever the array holds
features: [BigInt]
---*/

assert.sameValue([1, 0].indexOf(-0), 1);
assert.sameValue([0.5, -0].indexOf(0), 1);
assert.sameValue([1, 2].indexOf(1.5), -1);
assert.sameValue([1, 2].indexOf('1'), -1);
assert.sameValue([NaN, 'x'].indexOf(NaN), -1);
assert.sameValue([1, 10n ** 20n].indexOf(10n ** 20n), 1);
assert.sameValue([0, 'x'.repeat(60)].indexOf('x'.repeat(30) + 'x'.repeat(30)), 1);
