/*---
description: A postfix update gives the converted old value, converting once
---*/
let text = '5';
assert.sameValue(text++, 5);
let calls = 0;
const box = { value: { valueOf: () => ++calls } };
assert.sameValue(box.value--, 1);
assert.compareArray([box.value, calls], [0, 1]);
