/*---
description: A date before 1970 keeps its millisecond, and an invalid one has no instant
features: [Temporal]
---*/
assert.sameValue(new Date(-1).toTemporalInstant().epochNanoseconds, -1_000_000n);
assert.throws(RangeError, () => new Date(NaN).toTemporalInstant());
assert.throws(TypeError, () => Date.prototype.toTemporalInstant.call({}));
