/*---
description: A change of month can change the era, and an era's years may run past its end
features: [Temporal]
---*/
const date = Temporal.PlainDate.from({ calendar: 'japanese', era: 'heisei', eraYear: 31, month: 4, day: 30 });
const next = date.with({ month: 5 });
assert.compareArray([next.era, next.eraYear, next.year], ['reiwa', 1, 2019]);
assert.sameValue(date.with({ era: 'heisei', eraYear: 33 }).eraYear, 3);
