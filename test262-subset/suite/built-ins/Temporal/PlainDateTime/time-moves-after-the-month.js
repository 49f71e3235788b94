/*---
description: Hours that cross midnight do not change which day is constrained
features: [Temporal]
---*/
const late = Temporal.PlainDateTime.from('2021-01-30T23:00');
assert.sameValue(late.add('P1MT2H').toString(), '2021-03-01T01:00:00');
assert.sameValue(late.round('day').toString(), '2021-01-31T00:00:00');
