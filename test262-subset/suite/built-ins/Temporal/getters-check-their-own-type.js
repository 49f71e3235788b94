/*---
description: A getter that several types have accepts only the type it came from
features: [Temporal]
---*/
const getter = (type, name) => Object.getOwnPropertyDescriptor(type.prototype, name).get;
const dateTime = new Temporal.PlainDateTime(2020, 1, 1, 5);
assert.sameValue(getter(Temporal.PlainDateTime, 'hour').call(dateTime), 5);
assert.throws(TypeError, () => getter(Temporal.PlainTime, 'hour').call(dateTime));
assert.throws(TypeError, () => getter(Temporal.PlainDate, 'year').call(dateTime));
assert.sameValue(getter(Temporal.PlainDate, 'year').name, 'get year');
