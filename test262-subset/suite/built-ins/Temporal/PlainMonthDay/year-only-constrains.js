/*---
description: A year decides whether the 29th of February exists, and is then forgotten
features: [Temporal]
---*/
const from = (year) => Temporal.PlainMonthDay.from({ year, month: 2, day: 29 });
assert.sameValue(from(undefined).day, 29);
assert.sameValue(from(2021).day, 28);
assert(from(2020).equals('--02-29'));
assert.sameValue(from(2020).toPlainDate({ year: 2021 }).toString(), '2021-02-28');
assert.sameValue(from(2020).month, undefined);
