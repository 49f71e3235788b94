/*---
esid: sec-compiletocharset
description: The u and v flags fold a negated property in opposite orders
features: [regexp-unicode-property-escapes, regexp-v-flag]
---*/

assert.sameValue(/\P{Lu}/iu.test('A'), true);
assert.sameValue(/\P{Lu}/iv.test('A'), false);
assert.sameValue(/[^\P{Lu}]/iv.test('a'), true);
