/*---
description: Nanoseconds beyond 64 bits keep the exact value of their double
features: [Temporal]
---*/
const duration = Temporal.Duration.from({ nanoseconds: 2 ** 70 });
assert.sameValue(duration.toString(), 'PT1180591620717.411303424S');
assert.sameValue(duration.round({ largestUnit: 'second' }).nanoseconds, 424);
