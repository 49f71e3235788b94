/*---
description: From the 31st, the end of a shorter month is not yet a month away
features: [Temporal]
---*/
const until = (from, to) => Temporal.PlainDate.from(from).until(to, { largestUnit: 'year' }).toString();
assert.sameValue(until('2021-01-31', '2021-02-28'), 'P28D');
assert.sameValue(until('2021-01-31', '2021-03-01'), 'P1M1D');
assert.sameValue(until('2020-02-29', '2021-02-28'), 'P11M30D');
