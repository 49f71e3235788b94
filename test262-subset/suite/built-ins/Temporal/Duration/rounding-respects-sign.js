/*---
description: Floor and truncation differ for a negative duration
features: [Temporal]
---*/
const duration = Temporal.Duration.from('-PT2H30M');
const hours = (roundingMode) => duration.round({ smallestUnit: 'hours', roundingMode }).hours;
assert.compareArray(['floor', 'trunc', 'halfCeil', 'halfExpand', 'halfEven'].map(hours), [-3, -2, -2, -3, -2]);
