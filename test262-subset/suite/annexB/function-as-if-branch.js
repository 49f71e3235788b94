/*---
description: A function may be a branch of a sloppy if
flags: [noStrict]
---*/
if (false) function skipped() {} else function taken() {}
assert.compareArray([skipped, typeof taken], [undefined, 'function']);
