/*---
esid: sec-regexp.prototype-%symbol.match%
description: Match believes the global getter, while exec believes the original flags
includes: [compareArray.js]
features: [Symbol.match]
---*/

const original = Object.getOwnPropertyDescriptor(RegExp.prototype, 'global');
Object.defineProperty(RegExp.prototype, 'global', { get: () => false });
const pattern = /a/g;
const match = 'aa'.match(pattern);
Object.defineProperty(RegExp.prototype, 'global', original);
assert.compareArray(match, ['a']);
assert.sameValue(pattern.lastIndex, 1);
