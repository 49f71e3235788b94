/*---
description: Only a year revives an invalid date, but arguments are converted anyway
---*/
const date = new Date(NaN);
let conversions = 0;
const one = { valueOf: () => ++conversions };
assert.sameValue(date.setHours(one, one), NaN);
assert.sameValue(conversions, 2);
assert.sameValue(date.setFullYear(2001), new Date(2001, 0).getTime());
