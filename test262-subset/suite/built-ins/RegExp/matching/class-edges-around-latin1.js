/*---
esid: sec-compilecharacterclass
description: A range that straddles U+00FF has exact ends
includes: [compareArray.js]
---*/

const near = /[\xfe-\u0101]/g;
assert.compareArray('\xfd\xfe\xff\u0100\u0101\u0102\u01fe'.match(near), ['\xfe', '\xff', '\u0100', '\u0101']);
assert.sameValue(/\u4e00+\u4e01/.test('\u4e00\u4e00\u4e01'), true);
