/*---
description: The length of an array or string follows its indices and precedes other names
---*/

assert.compareArray(Object.getOwnPropertyNames(Object.assign([7], { x: 1 })), ['0', 'length', 'x']);
assert.compareArray(Object.getOwnPropertyNames('ab'), ['0', '1', 'length']);
