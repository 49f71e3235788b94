/*---
description: An object like document.all passes for undefined only in typeof, == and conditions
features: [IsHTMLDDA]
---*/
function probe(value) {
  return [typeof value === 'undefined', typeof value === 'function', value == null, !value, value === undefined];
}
assert.compareArray(probe(probe), [false, true, false, false, false]);
assert.compareArray(probe($262.IsHTMLDDA), [true, false, true, true, false]);
assert.sameValue($262.IsHTMLDDA ?? 1, $262.IsHTMLDDA);
