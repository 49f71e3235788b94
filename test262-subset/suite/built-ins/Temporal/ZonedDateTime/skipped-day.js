/*---
description: Samoa had no 30th of December 2011
features: [Temporal]
---*/
const eve = Temporal.ZonedDateTime.from('2011-12-29T12:00[Pacific/Apia]');
assert.sameValue(eve.add({ days: 1 }).day, 31);
assert.sameValue(eve.hoursInDay, 24);
assert.sameValue(eve.until('2011-12-31T11:00[Pacific/Apia]', { largestUnit: 'day' }).toString(), 'PT23H');
