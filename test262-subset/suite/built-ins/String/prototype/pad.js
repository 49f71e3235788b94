/*---
esid: sec-stringpad
description: The filler is cut at its end on either side, and an empty one pads nothing
---*/

assert.sameValue('x'.padStart(6, 'abc'), 'abcabx');
assert.sameValue('x'.padEnd(2, '\u{1f98f}'), 'x\ud83e');
assert.sameValue('x'.padEnd(Infinity, ''), 'x');
assert.sameValue('x'.padStart(1, Symbol('never converted')), 'x');
