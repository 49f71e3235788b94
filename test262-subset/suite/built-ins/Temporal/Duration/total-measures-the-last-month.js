/*---
description: The fraction of a month is taken from the month that it falls in
features: [Temporal]
---*/
const days = Temporal.Duration.from('P45D');
assert.sameValue(days.total({ unit: 'month', relativeTo: '2021-01-01' }), 1.5);
assert.sameValue(days.negated().total({ unit: 'month', relativeTo: '2021-04-01' }), -1.5);
assert.throws(RangeError, () => days.total('month'));
