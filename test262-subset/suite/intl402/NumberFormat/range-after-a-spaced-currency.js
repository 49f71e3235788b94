/*---
description: The parts of a range keep their types when a shared currency is set off by a space
---*/
const format = new Intl.NumberFormat('en', { style: 'currency', currency: 'ISK' });
const parts = format.formatRangeToParts(3, 50);
assert.compareArray(parts.map((part) => part.value), ['ISK', '\xa0', '3', '–', '50']);
assert.compareArray(parts.map((part) => part.type), ['currency', 'literal', 'integer', 'literal', 'integer']);
