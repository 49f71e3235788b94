/*---
description: Each end of a range has its own sign
---*/
const signs = new Intl.NumberFormat('en', { signDisplay: 'always' })
  .formatRangeToParts(-1, 2)
  .filter(({ type }) => type.endsWith('Sign'))
  .map(({ type, source }) => `${source} ${type}`);
assert.compareArray(signs, ['startRange minusSign', 'endRange plusSign']);
