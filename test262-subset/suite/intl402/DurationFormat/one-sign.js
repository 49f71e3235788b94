/*---
description: A negative duration has one sign, even on a leading zero
---*/
const digital = new Intl.DurationFormat('en', { style: 'digital' });
assert.sameValue(digital.format({ seconds: -5 }), '-0:00:05');
assert.sameValue(new Intl.DurationFormat('en').format({ days: -2, hours: -3 }), '-2 days, 3 hr');
