/*---
description: A range shares what its ends have in common, and may be a single date
---*/
const format = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', dateStyle: 'medium' });
const sources = format
  .formatRangeToParts(0, 864e5)
  .filter(({ type }) => type !== 'literal')
  .map(({ type, source }) => `${type} ${source}`);
assert.compareArray(sources, ['month shared', 'day startRange', 'day endRange', 'year shared']);
assert.sameValue(format.formatRange(0, 36e5), format.format(0));
