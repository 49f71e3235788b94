/*---
description: Parentheses around the target prevent naming, but not around the function
---*/
let a, b, c;
(a) = function () {};
b = (function () {});
c = (0, function () {});
assert.compareArray([a.name, b.name, c.name], ['', 'b', '']);
