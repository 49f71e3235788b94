/*---
description: unescape leaves whatever is not a whole escape
---*/
assert.sameValue(unescape('%u20ac%41'), '€A');
assert.sameValue(unescape('%U0041%u004%%4%'), '%U0041%u004%%4%');
assert.sameValue(unescape('%u%41'), '%uA');
