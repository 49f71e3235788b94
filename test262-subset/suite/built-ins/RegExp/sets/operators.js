/*---
esid: sec-compiletocharset
description: Intersection and subtraction chain from the left, and nest
features: [regexp-v-flag]
---*/

assert.sameValue('abcdef'.replace(/[[a-e]--b--[de]]/gv, '_'), '_b_def');
assert.sameValue('abcdef'.replace(/[[a-e]&&[b-f]&&[^c]]/gv, '_'), 'a_c__f');
