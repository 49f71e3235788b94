/*---
description: Constant literals are new objects each time
---*/
const make = () => [[1, 2], { n: 1 }, /a/g];
const [list, object, regex] = make();
list[0] = object.n = regex.lastIndex = 9;
const again = make();
assert.compareArray([again[0][0], again[1].n, again[2].lastIndex], [1, 1, 0]);
