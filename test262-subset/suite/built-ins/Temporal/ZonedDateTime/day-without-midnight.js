/*---
description: A day starts when its gap ends, and is shorter for it
features: [Temporal]
---*/
const day = Temporal.ZonedDateTime.from('2018-11-04T12:15[America/Sao_Paulo]');
assert.sameValue(day.startOfDay().hour, 1);
assert.sameValue(day.hoursInDay, 23);
assert.sameValue(day.round('day').day, 4);
