/*---
description: A boolean compares as a number, not by truthiness
---*/
assert.compareArray(['2' == true, '1' == true, [] == false, ' \n' == false, new Boolean(false) == false], [false, true, true, true, true]);
