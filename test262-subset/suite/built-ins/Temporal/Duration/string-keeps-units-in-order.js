/*---
description: Each unit comes once and in order, and T needs one after it
features: [Temporal]
---*/
for (const text of ['P', 'PT', 'P1DT', 'P1D1Y', 'PT1S1S', 'P1H', 'P-1D', 'P1', ' P1D']) {
  assert.throws(RangeError, () => Temporal.Duration.from(text), text);
}
const both = Temporal.Duration.from('+P1MT2M');
assert.compareArray([both.months, both.minutes], [1, 2]);
