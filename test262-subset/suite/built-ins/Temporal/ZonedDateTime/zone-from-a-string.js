/*---
description: Methods take the zone out of a date's string, but the constructor does not
features: [Temporal]
---*/
const epoch = new Temporal.Instant(0n);
assert.sameValue(epoch.toZonedDateTimeISO('2020-01-01T00:00+01:00[Asia/Tokyo]').timeZoneId, 'Asia/Tokyo');
assert.sameValue(epoch.toZonedDateTimeISO('2020-01-01T00:00-0330').timeZoneId, '-03:30');
assert.throws(RangeError, () => epoch.toZonedDateTimeISO('2020-01-01T00:00'));
assert.throws(RangeError, () => new Temporal.ZonedDateTime(0n, '2020-01-01T00:00Z'));
