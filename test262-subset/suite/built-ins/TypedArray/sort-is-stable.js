/*---
description: Elements that compare equal keep their order
features: [stable-typedarray-sort]
---*/
const array = Uint8Array.from({ length: 200 }, (_, i) => i);
const expected = [0, 1, 2].flatMap((rest) => [...array].filter((value) => value % 3 === rest));
assert.compareArray(array.sort((a, b) => (a % 3) - (b % 3)), expected);
