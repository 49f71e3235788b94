/*---
description: An offset is normalized, and its sign covers its minutes
---*/
const format = new Intl.DateTimeFormat('en-GB', { timeZone: '-0030', timeStyle: 'short' });
assert.sameValue(format.resolvedOptions().timeZone, '-00:30');
assert.sameValue(format.format(0), '23:30');
