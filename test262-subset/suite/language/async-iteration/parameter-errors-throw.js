/*---
description: An async generator's parameter error is thrown at the call
features: [async-iteration]
---*/
assert.throws(TypeError, async function* ({ a }) {});
