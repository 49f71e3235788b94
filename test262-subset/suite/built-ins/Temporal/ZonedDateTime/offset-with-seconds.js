/*---
description: Text rounds an offset to minutes, and reads back as the same instant
features: [Temporal]
---*/
const zoned = new Temporal.ZonedDateTime(0n, 'Africa/Monrovia');
assert.sameValue(zoned.offset, '-00:44:30');
assert.sameValue(zoned.toString(), '1969-12-31T23:15:30-00:45[Africa/Monrovia]');
assert(zoned.equals(zoned.toString()));
const fields = { year: 1969, month: 12, day: 31, timeZone: 'Africa/Monrovia', offset: '-00:45' };
assert.throws(RangeError, () => Temporal.ZonedDateTime.from(fields));
