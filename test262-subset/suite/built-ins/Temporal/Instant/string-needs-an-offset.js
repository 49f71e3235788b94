/*---
description: The offset fixes the instant, and a bracketed zone is ignored
features: [Temporal]
---*/
assert.throws(RangeError, () => Temporal.Instant.from('2020-01-01T00:00[UTC]'));
assert.throws(RangeError, () => Temporal.Instant.from('2020-01-01Z'));
assert.sameValue(Temporal.Instant.from('1970-01-01T00:00-00:00:01.5[No/Where]').epochMilliseconds, 1500);
