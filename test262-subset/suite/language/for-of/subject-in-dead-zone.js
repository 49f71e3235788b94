/*---
description: The loop's own variable is uninitialised in its subject
features: [for-of, let]
---*/
const x = [1];
assert.throws(ReferenceError, () => { for (const x of x); });
assert.throws(ReferenceError, () => { for (let x in { x }); });
