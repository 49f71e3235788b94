/*---
description: Years outside four digits get a sign and six
---*/
assert.sameValue(new Date(8.64e15).toISOString(), '+275760-09-13T00:00:00.000Z');
assert.sameValue(new Date(Date.UTC(-1, 0)).toISOString(), '-000001-01-01T00:00:00.000Z');
assert.sameValue(new Date(Date.UTC(-1, 12)).toISOString(), '0000-01-01T00:00:00.000Z');
assert.throws(RangeError, () => new Date(NaN).toISOString());
