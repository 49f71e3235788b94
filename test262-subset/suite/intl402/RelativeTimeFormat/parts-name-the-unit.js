/*---
description: Only the number's parts have a unit, which is singular
---*/
const format = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const parts = format.formatToParts(1.5, 'days');
assert.compareArray(parts.map((part) => part.value), ['in ', '1', '.', '5', ' days']);
assert.compareArray(parts.map((part) => part.unit), [undefined, 'day', 'day', 'day', undefined]);
assert.compareArray(Object.values(format.formatToParts(-1, 'day')[0]), ['literal', 'yesterday']);
