/*---
description: Milliseconds before 1970 round towards the past
features: [Temporal]
---*/
assert.sameValue(new Temporal.Instant(-1n).epochMilliseconds, -1);
assert.sameValue(new Temporal.Instant(999_999n).epochMilliseconds, 0);
assert.sameValue(new Temporal.Instant(-1n).toString(), '1969-12-31T23:59:59.999999999Z');
