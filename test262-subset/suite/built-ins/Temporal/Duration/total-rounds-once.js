/*---
description: A total is the double nearest to the exact quotient
features: [Temporal]
---*/
const duration = Temporal.Duration.from({ seconds: 9_007_199, nanoseconds: 254_740_993 });
assert.sameValue(duration.total('microsecond'), 9_007_199_254_740.993);
assert.sameValue(duration.total('second'), 9_007_199.254740993);
