/*---
description: Assigning to a call fails only after the call is made
flags: [noStrict]
---*/
let calls = 0;
const f = () => calls++;
assert.throws(ReferenceError, () => { f() = calls += 10; });
assert.throws(ReferenceError, () => { f()++; });
assert.sameValue(calls, 2);
