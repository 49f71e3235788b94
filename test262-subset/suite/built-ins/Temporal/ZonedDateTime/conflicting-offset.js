/*---
description: A wrong offset is an error unless an option says which side to keep
features: [Temporal]
---*/
const text = '2021-07-01T12:00+01:00[Europe/Paris]';
assert.throws(RangeError, () => Temporal.ZonedDateTime.from(text));
assert.sameValue(Temporal.ZonedDateTime.from(text, { offset: 'use' }).hour, 13);
assert.sameValue(Temporal.ZonedDateTime.from(text, { offset: 'prefer' }).hour, 12);
assert.sameValue(Temporal.ZonedDateTime.from('2021-07-01T12:00Z[Europe/Paris]').hour, 14);
