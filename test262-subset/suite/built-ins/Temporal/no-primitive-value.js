/*---
description: Relational operators throw rather than compare strings
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2020, 1, 1);
assert.throws(TypeError, () => date < date);
assert.throws(TypeError, () => new Temporal.Duration() + '');
assert.sameValue(`${date}`, '2020-01-01');
