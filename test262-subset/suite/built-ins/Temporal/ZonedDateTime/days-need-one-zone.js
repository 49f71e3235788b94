/*---
description: Hours can be counted across zones, but days cannot
features: [Temporal]
---*/
const tokyo = Temporal.ZonedDateTime.from('2020-01-01[Asia/Tokyo]');
assert.sameValue(tokyo.until('2020-01-01[UTC]').hours, 9);
assert.throws(RangeError, () => tokyo.until('2020-01-01[UTC]', { largestUnit: 'day' }));
