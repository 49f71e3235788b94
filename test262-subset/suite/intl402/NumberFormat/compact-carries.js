/*---
description: Rounding up in compact notation moves to the next suffix
---*/
const { format } = new Intl.NumberFormat('en', { notation: 'compact' });
assert.compareArray([1250, 12500, 999999].map(format), ['1.3K', '13K', '1M']);
