/*---
esid: sec-iterator.prototype.chunks
description: The last chunk may be short but never empty
features: [iterator-chunking]
---*/

const chunks = (text, size) => Iterator.from(text).chunks(size).map((chunk) => chunk.join('')).toArray();
assert.compareArray(chunks('abcde', 2), ['ab', 'cd', 'e']);
assert.compareArray(chunks('abcd', 2), ['ab', 'cd']);
assert.compareArray(chunks('ab', 2 ** 32 - 1), ['ab']);
assert.throws(RangeError, () => chunks('ab', 0));
assert.throws(TypeError, () => chunks('ab', '1'));
