/*---
esid: sec-string.prototype.substring
description: Slice, substring and substr treat negative and reversed arguments differently
includes: [compareArray.js]
---*/

assert.compareArray(['abcde'.slice(3, 1), 'abcde'.substring(3, 1), 'abcde'.substr(3, 1)], ['', 'bc', 'd']);
assert.compareArray(['abcde'.slice(-2), 'abcde'.substring(-2), 'abcde'.substr(-2)], ['de', 'abcde', 'de']);
assert.sameValue('abcde'.substr(1, Infinity), 'bcde');
assert.sameValue('abcde'.substring(1, null), 'a');
