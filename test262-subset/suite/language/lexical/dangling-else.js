/*---
description: An else belongs to the nearest if
---*/
let taken = 'neither';
if (false) if (true) taken = 'then'; else taken = 'else';
assert.sameValue(taken, 'neither');
if (true) for (const _ of [0]) if (false) taken = 'then'; else taken = 'else';
assert.sameValue(taken, 'else');
