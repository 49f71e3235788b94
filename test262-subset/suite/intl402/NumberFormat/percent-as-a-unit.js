/*---
description: The percent style scales the number, and the percent unit does not
---*/
const parts = (options) =>
  new Intl.NumberFormat('en', options).formatToParts(3).map(({ type, value }) => `${type} ${value}`);
assert.compareArray(parts({ style: 'percent' }), ['integer 300', 'percentSign %']);
assert.compareArray(parts({ style: 'unit', unit: 'percent' }), ['integer 3', 'unit %']);
