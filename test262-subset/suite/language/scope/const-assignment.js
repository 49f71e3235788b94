/*---
description: Assigning to a const throws after the right side has run, and the dead zone comes first
features: [const]
---*/
const fixed = 1;
let ran = false;
assert.throws(TypeError, () => (fixed = ran = true));
assert(ran);
assert.throws(TypeError, () => fixed++);
assert.throws(ReferenceError, () => { early = 1; const early = 0; });
