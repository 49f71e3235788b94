/*---
description: getYear and setYear count from 1900, and toGMTString is toUTCString
---*/
const date = new Date(2020, 5, 15);
assert.sameValue(date.getYear(), 120);
date.setYear(5);
assert.compareArray([date.getFullYear(), date.getMonth()], [1905, 5]);
assert.sameValue(date.setYear(NaN), NaN);
assert.sameValue(Date.prototype.toGMTString, Date.prototype.toUTCString);
