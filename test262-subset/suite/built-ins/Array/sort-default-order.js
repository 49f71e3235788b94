/*---
esid: sec-array.prototype.sort
description: The default order is by the code units of each value's text
---*/

assert.compareArray([10, 9, -1, 1e21, 0.5].sort(), [-1, 0.5, 10, 1e21, 9]);
assert.compareArray(['\uff5e', '\u{1F98F}', 'a', null, 'Z'].sort(), ['Z', 'a', null, '\u{1F98F}', '\uff5e']);
assert.compareArray([0, '0', -0].sort(), [0, '0', -0]);
