/*---
description: A ZonedDateTime names its own zone, and takes no other
features: [Temporal]
---*/
const zoned = Temporal.ZonedDateTime.from('2020-07-01T19:00[Europe/London]');
assert.sameValue(zoned.toLocaleString('en-GB'), '01/07/2020, 19:00:00 BST');
assert.throws(TypeError, () => zoned.toLocaleString('en-GB', { timeZone: 'Europe/London' }));
assert.sameValue(zoned.until(zoned.add({ hours: 2 })).toLocaleString('en', { style: 'long' }), '2 hours');
