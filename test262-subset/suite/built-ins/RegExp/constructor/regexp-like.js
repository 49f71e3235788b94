/*---
esid: sec-regexp-pattern-flags
description: A real pattern is copied from its slots, and a look-alike from its properties
features: [Symbol.match]
---*/

const real = Object.defineProperty(/a/g, 'source', { value: 'b' });
assert.sameValue(String(new RegExp(real)), '/a/g');
assert.sameValue(String(new RegExp({ [Symbol.match]: 1, source: 'b', flags: 'i' })), '/b/i');
