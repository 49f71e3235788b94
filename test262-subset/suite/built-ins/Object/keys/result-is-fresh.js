/*---
description: Changing one result of Object.keys does not affect the next
---*/

const first = Object.keys({ a: 1, b: 2 });
first[0] = 'spoiled';
first.push('more');
assert.compareArray(Object.keys({ a: 1, b: 2 }), ['a', 'b']);
