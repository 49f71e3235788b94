/*---
description: A rest parameter is a new array, whatever the number of arguments
features: [rest-parameters]
---*/
const rest = (a, b, ...others) => others;
assert.compareArray(rest(1), []);
assert.compareArray(rest(1, 2, 3, 4, 5, 6), [3, 4, 5, 6]);
const given = [1, 2];
((...all) => all.fill(0)).apply(null, given);
assert.compareArray(given, [1, 2]);
