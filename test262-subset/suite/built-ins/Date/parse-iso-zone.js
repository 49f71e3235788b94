/*---
description: A date alone is UTC, but with a time it is local unless it has an offset
---*/
assert.sameValue(Date.parse('2020-03'), Date.UTC(2020, 2));
assert.sameValue(Date.parse('2020-03-04T05:06'), new Date(2020, 2, 4, 5, 6).getTime());
assert.sameValue(Date.parse('2020-03-04T05:06:07.5-01:30'), Date.UTC(2020, 2, 4, 6, 36, 7, 500));
assert.sameValue(Date.parse('2020-12-31T24:00Z'), Date.UTC(2021));
