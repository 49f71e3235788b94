/*---
description: An increment divides the next unit and is smaller than it
features: [Temporal]
---*/
const round = (roundingIncrement) => new Temporal.PlainTime(1, 50).round({ smallestUnit: 'minute', roundingIncrement });
assert.sameValue(round(15.9).minute, 45);
for (const increment of [60, 7, 0.5, NaN]) {
  assert.throws(RangeError, () => round(increment), String(increment));
}
