/*---
esid: sec-iterator.prototype.windows
description: Windows overlap without sharing, and one is short only if no full one fits
features: [iterator-chunking]
---*/

const windows = (text, ...given) => Iterator.from(text).windows(...given).map((window) => window.splice(0).join('')).toArray();
assert.compareArray(windows('abcd', 3, 'allow-partial'), ['abc', 'bcd']);
assert.compareArray(windows('ab', 3), []);
assert.compareArray(windows('ab', 3, 'allow-partial'), ['ab']);
assert.compareArray(windows('', 3, 'allow-partial'), []);
