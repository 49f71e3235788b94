/*---
esid: sec-regexpbuiltinexec
description: A plain pattern converts lastIndex once, then ignores it and leaves it alone
---*/

let conversions = 0;
const index = { valueOf: () => ++conversions + 5 };
const pattern = /a/;
pattern.lastIndex = index;
assert.sameValue(pattern.test('a'), true);
assert.sameValue('a'.replace(pattern, 'b'), 'b');
assert.sameValue(conversions, 2);
assert.sameValue(pattern.lastIndex, index);
