/*---
description: Units below a month are refused
features: [Temporal]
---*/
const month = new Temporal.PlainYearMonth(2020, 11);
assert.sameValue(month.add('P1Y2M').toString(), '2022-01');
assert.sameValue(month.until('2019-01').toString(), '-P1Y10M');
assert.throws(RangeError, () => month.until(month, { smallestUnit: 'day' }));
assert.throws(RangeError, () => month.add({ days: 31 }));
