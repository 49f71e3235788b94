/*---
description: A separator is a part of its own inside the integer
---*/
const parts = new Intl.NumberFormat('en-IN').formatToParts(-1234567n);
assert.compareArray(parts.map((part) => part.value), ['-', '12', ',', '34', ',', '567']);
assert.compareArray(parts.slice(0, 3).map((part) => part.type), ['minusSign', 'integer', 'group']);
