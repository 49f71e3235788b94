/*---
description: Negative zero is in the past
---*/
const format = new Intl.RelativeTimeFormat('en');
assert.sameValue(format.format(-0, 'hour'), '0 hours ago');
assert.sameValue(format.format(0, 'hours'), 'in 0 hours');
