/*---
description: A string is iterated by code point, lone surrogates included
features: [for-of]
---*/
const parts = [];
for (const part of 'a\u{1F600}\ud83d') parts.push(part.length);
assert.compareArray(parts, [1, 2, 1]);
