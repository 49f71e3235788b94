/*---
description: The range ends exactly 100 million days from 1970
features: [Temporal]
---*/
const max = 8_640_000_000_000_000_000_000n;
assert.sameValue(new Temporal.Instant(max).toString(), '+275760-09-13T00:00:00Z');
assert.sameValue(new Temporal.Instant(-max).epochNanoseconds, -max);
for (const beyond of [max + 1n, -max - 1n, 2n ** 128n]) {
  assert.throws(RangeError, () => new Temporal.Instant(beyond));
}
assert.throws(RangeError, () => Temporal.Instant.fromEpochMilliseconds(1e300));
