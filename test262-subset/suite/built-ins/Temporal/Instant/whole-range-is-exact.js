/*---
description: The distance between the two limits loses no nanosecond
features: [Temporal]
---*/
const min = new Temporal.Instant(-8_640_000_000_000_000_000_000n);
const last = new Temporal.Instant(8_639_999_999_999_999_999_999n);
const span = min.until(last);
assert.sameValue(span.toString(), 'PT17279999999999.999999999S');
assert(min.add(span).equals(last));
