/*---
description: A time that also reads as part of a date needs its T
features: [Temporal]
---*/
for (const text of ['1214', '12-14', '202112', '2021-12']) {
  assert.throws(RangeError, () => Temporal.PlainTime.from(text), text);
  assert(Temporal.PlainTime.from(`T${text}`) instanceof Temporal.PlainTime);
}
assert.sameValue(Temporal.PlainTime.from('1232').minute, 32);
assert.throws(RangeError, () => Temporal.PlainTime.from('2021-12-14'));
