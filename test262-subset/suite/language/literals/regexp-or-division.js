/*---
description: What comes before a slash decides what it starts
---*/
let [a, g] = [8, 2];
assert.sameValue(a /2/g, 2);
assert.sameValue((a) /2/g, 2);
assert.sameValue(a++ /2/g, 2);
assert.sameValue(eval('if (a) /2/g').source, '2');
assert.sameValue(eval('{} /=/').source, '=');
assert.sameValue(/[/]/.test('/'), true);
