/*---
esid: sec-regexp.prototype-%symbol.split%
description: The copy comes from the current species, with the sticky flag added
includes: [compareArray.js]
features: [Symbol.split, Symbol.species]
---*/

let given;
function Splitter(_, flags) {
  given = flags;
  return /;/y;
}
Object.defineProperty(RegExp, Symbol.species, { value: Splitter });
assert.compareArray('a,b;c'.split(/,/i), ['a,b', 'c']);
assert.sameValue(given, 'iy');
