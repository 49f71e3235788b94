/*---
description: The limit of 2 ** 53 seconds applies to the exact sum
features: [Temporal]
---*/
const seconds = Number.MAX_SAFE_INTEGER;
assert.sameValue(Temporal.Duration.from({ seconds, nanoseconds: 999_999_999 }).sign, 1);
assert.throws(RangeError, () => Temporal.Duration.from({ seconds, milliseconds: 999, microseconds: 1000 }));
assert.throws(RangeError, () => Temporal.Duration.from({ weeks: 2 ** 32 }));
assert.throws(RangeError, () => Temporal.Duration.from({ hours: Number.MAX_VALUE }));
