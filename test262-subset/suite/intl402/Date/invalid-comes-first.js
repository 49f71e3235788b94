/*---
description: An invalid date is written before its arguments are looked at
---*/
assert.sameValue(new Date(NaN).toLocaleDateString('not a tag', null), 'Invalid Date');
assert.throws(RangeError, () => new Intl.DateTimeFormat('en').format(new Date(NaN)));
