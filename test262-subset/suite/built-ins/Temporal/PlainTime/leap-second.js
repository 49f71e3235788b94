/*---
description: A string's 60th second is the 59th, but a field's obeys the overflow option
features: [Temporal]
---*/
const reject = { overflow: 'reject' };
assert.sameValue(Temporal.PlainTime.from('23:59:60.5', reject).toString(), '23:59:59.5');
assert.throws(RangeError, () => Temporal.PlainTime.from({ second: 60 }, reject));
assert.sameValue(Temporal.PlainTime.from({ hour: -1, second: 60 }).toString(), '00:00:59');
