/*---
description: Escaped delimiters stay escaped, in their own case
---*/
assert.sameValue(decodeURI('%2f%2F%23%25%41'), '%2f%2F%23%A');
assert.sameValue(decodeURIComponent('%2f+%2523'), '/+%23');
