/*---
esid: sec-regexp.prototype-%symbol.replace%
description: Custom results are clamped, and those that go backwards are dropped
features: [Symbol.replace]
---*/

const results = [{ 0: 'cd', index: 2 }, { 0: 'a', index: 0 }, { 0: 'long', index: 99 }];
const pattern = /x/g;
pattern.exec = () => results.shift() ?? null;
assert.sameValue('abcde'.replace(pattern, "[$']"), 'ab[e]e[]');
