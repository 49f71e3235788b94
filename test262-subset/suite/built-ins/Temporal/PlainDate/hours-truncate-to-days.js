/*---
description: Less than a day moves a date in neither direction
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2021, 6, 15);
assert.sameValue(date.subtract({ hours: 23 }).day, 15);
assert.sameValue(date.add({ hours: 47, minutes: 60 }).day, 17);
