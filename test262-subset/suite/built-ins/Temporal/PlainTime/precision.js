/*---
description: Digits are truncated by default, and a unit outranks them
features: [Temporal]
---*/
const time = Temporal.PlainTime.from('01:02:03.0459');
assert.sameValue(time.toString({ fractionalSecondDigits: 2 }), '01:02:03.04');
assert.sameValue(time.toString({ fractionalSecondDigits: 7.9 }), '01:02:03.0459000');
assert.sameValue(time.toString({ fractionalSecondDigits: 2, smallestUnit: 'minutes' }), '01:02');
assert.throws(RangeError, () => time.toString({ fractionalSecondDigits: '2' }));
