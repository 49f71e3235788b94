/*---
description: Absent options and a unit given alone do not look at Object.prototype
features: [Temporal]
---*/
Object.prototype.overflow = 'reject';
Object.prototype.roundingMode = 'floor';
assert.sameValue(Temporal.PlainDate.from({ year: 2021, month: 2, day: 30 }).day, 28);
assert.sameValue(new Temporal.PlainTime(1, 45).round('hour').hour, 2);
assert.sameValue(new Temporal.PlainTime(1, 45).round({ smallestUnit: 'hour' }).hour, 1);
