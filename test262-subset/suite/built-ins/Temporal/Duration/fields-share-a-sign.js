/*---
description: Fields are integers of one sign, and zero has none
features: [Temporal]
---*/
assert.throws(RangeError, () => new Temporal.Duration(0, 0, 0, 1, -1));
assert.throws(RangeError, () => Temporal.Duration.from({ hours: 1.5 }));
assert.sameValue(new Temporal.Duration(-0, -1).years, 0);
assert.sameValue(new Temporal.Duration(0, 1).negated().years, 0);
