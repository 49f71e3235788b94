/*---
esid: sec-string.prototype.tolowercase
description: Sigma is final only after a cased letter and before none
---*/

assert.sameValue('A\u03a3'.toLowerCase(), 'a\u03c2');
assert.sameValue('\u03a3'.toLowerCase(), '\u03c3');
assert.sameValue('A\u03a3.B'.toLowerCase(), 'a\u03c3.b');
assert.sameValue('A1\u03a3'.toLowerCase(), 'a1\u03c3');
