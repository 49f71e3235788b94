/*---
description: A computed key is converted once although rest needs it again
features: [object-rest]
---*/
let conversions = 0;
const { [{ toString: () => (conversions++, 'a') }]: a, ...rest } = { a: 1, b: 2 };
assert.sameValue(conversions, 1);
assert.compareArray(Object.keys(rest), ['b']);
