/*---
description: Only parts of a second are balanced, and only in the text
features: [Temporal]
---*/
const duration = Temporal.Duration.from({ minutes: 90, milliseconds: 61_500 });
assert.sameValue(duration.milliseconds, 61_500);
assert.sameValue(duration.toString(), 'PT90M61.5S');
