/*---
description: Elisions make holes, but spreading a hole gives undefined
---*/
assert.compareArray([[,].length, [1,].length, [1, ,].length], [1, 1, 2]);
assert.compareArray(Object.keys([, ...[,], , 1, ,]), ['1', '3']);
