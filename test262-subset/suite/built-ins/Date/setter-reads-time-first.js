/*---
description: A setter works from the time that the date had before its arguments were converted
---*/
const date = new Date(1000);
date.setUTCMilliseconds({ valueOf: () => (date.setTime(NaN), 5) });
assert.sameValue(date.getTime(), 1005);
