/*---
description: The earliest date is in range, but its midnight is not
features: [Temporal]
---*/
const first = new Temporal.PlainDate(-271821, 4, 19);
assert.throws(RangeError, () => first.toPlainDateTime());
const earliest = first.toPlainDateTime({ nanosecond: 1 });
assert.throws(RangeError, () => earliest.toString({ smallestUnit: 'second' }));
