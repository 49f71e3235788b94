/*---
description: A string is never constrained, mixes no formats, and has no Z
features: [Temporal]
---*/
for (const text of ['2021-02-29', '2021-0101', '202101-01', '2021-01-01T', '2021-01-01T24:00', '2021-01-01T00:00Z']) {
  assert.throws(RangeError, () => Temporal.PlainDate.from(text), text);
}
assert.sameValue(Temporal.PlainDate.from('20210101t23:00-08:00').day, 1);
assert.throws(TypeError, () => Temporal.PlainDate.from(20210101));
