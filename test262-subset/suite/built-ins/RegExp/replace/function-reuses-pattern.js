/*---
esid: sec-regexp.prototype-%symbol.replace%
description: A function that runs the same pattern does not disturb the outer replacement
features: [Symbol.replace]
---*/

const digits = /\d+/g;
assert.sameValue('a1b22c'.replace(digits, (n) => `xxxx${n}`.replace(digits, '#')), 'axxxx#bxxxx#c');
assert.sameValue('a1b2'.replace(digits, () => digits.compile('[a-z]', 'g').flags), 'agbg');
