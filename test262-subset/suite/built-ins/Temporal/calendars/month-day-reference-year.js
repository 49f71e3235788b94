/*---
description: A month and day is held as the last such date up to 1972
features: [Temporal]
---*/
const adarI = Temporal.PlainMonthDay.from({ calendar: 'hebrew', monthCode: 'M05L', day: 1 });
assert.sameValue(adarI.toString(), '1970-02-07[u-ca=hebrew]');
assert.sameValue(Temporal.PlainMonthDay.from({ calendar: 'coptic', monthCode: 'M13', day: 9 }).day, 6);
assert.throws(TypeError, () => Temporal.PlainMonthDay.from({ calendar: 'hebrew', month: 6, day: 1 }));
