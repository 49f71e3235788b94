/*---
esid: sec-regexp-pattern-flags
description: Only a plain call with no flags and a matching constructor returns its argument
---*/

const pattern = /a/g;
assert.sameValue(RegExp(pattern), pattern);
assert.notSameValue(RegExp(pattern, 'g'), pattern);
assert.notSameValue(new RegExp(pattern), pattern);
pattern.constructor = Object;
assert.notSameValue(RegExp(pattern), pattern);
