/*---
description: A setter takes the smaller fields of its own half, and no more
---*/
const date = new Date(Date.UTC(2020, 0, 31, 1, 2, 3, 4));
date.setUTCMonth(1, 5, 99);
date.setUTCMinutes(10, 20);
assert.sameValue(date.toISOString(), '2020-02-05T01:10:20.004Z');
assert.sameValue(date.setUTCSeconds(1, undefined), NaN);
