/*---
description: Options may be a function, but not null or a string
features: [Temporal]
---*/
const date = new Temporal.PlainDate(2021, 1, 31);
assert.throws(TypeError, () => date.add('P1M', null));
assert.throws(TypeError, () => date.add('P1M', 'reject'));
assert.throws(RangeError, () => date.add('P1M', Object.assign(() => {}, { overflow: 'reject' })));
assert.throws(RangeError, () => date.add('P1D', { overflow: 'REJECT' }));
