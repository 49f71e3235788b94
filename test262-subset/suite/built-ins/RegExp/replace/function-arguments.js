/*---
esid: sec-regexp.prototype-%symbol.replace%
description: A function gets groups last, and its result is not a template
includes: [compareArray.js]
features: [regexp-named-groups]
---*/

let seen;
const remember = (...values) => {
  seen = values;
  return '$&';
};
assert.sameValue('-a'.replace(/(x)?a/, remember), '-$&');
assert.compareArray(seen, ['a', undefined, 1, '-a']);
'-a'.replace(/(?<n>a)/, remember);
assert.sameValue(seen.length, 5);
assert.sameValue(seen[4].n, 'a');
