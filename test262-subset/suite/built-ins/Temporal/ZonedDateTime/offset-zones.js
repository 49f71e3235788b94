/*---
description: An offset zone reaches 23:59, is normalised, and has no seconds
features: [Temporal]
---*/
const at = (zone) => new Temporal.ZonedDateTime(0n, zone);
assert.sameValue(at('-2359').toString(), '1969-12-31T00:01:00-23:59[-23:59]');
assert.sameValue(at('-00').timeZoneId, '+00:00');
assert.throws(RangeError, () => at('+24:00'));
assert.throws(RangeError, () => at('+01:00:00'));
