/*---
esid: sec-array.from
description: From gives undefined for a hole, and code points for a string
---*/

assert.compareArray(Object.keys(Array.from([, 1, ,])), ['0', '1', '2']);
assert.compareArray(Array.from({ length: 2.9, 1: 'b' }), [undefined, 'b']);
assert.compareArray(Array.from('a\u{1F98F}'), ['a', '\u{1F98F}']);
