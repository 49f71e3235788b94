/*---
description: toUTCString puts the day first and pads the year
---*/
assert.sameValue(new Date(Date.UTC(2020, 0, 5, 3, 4, 5)).toUTCString(), 'Sun, 05 Jan 2020 03:04:05 GMT');
assert.sameValue(new Date(Date.UTC(-12, 0)).toUTCString().slice(5), '01 Jan -0012 00:00:00 GMT');
assert.sameValue(new Date(NaN).toUTCString(), 'Invalid Date');
