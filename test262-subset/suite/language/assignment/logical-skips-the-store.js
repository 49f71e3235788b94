/*---
description: A logical assignment that short-circuits does not assign
features: [logical-assignment-operators, const]
---*/
const fixed = 1;
assert.sameValue((fixed ||= 2), 1);
assert.sameValue((fixed ??= 2), 1);
assert.throws(TypeError, () => (fixed &&= 2));
const o = { get x() { return 0; }, set x(value) { throw new Test262Error('stored'); } };
assert.sameValue((o.x &&= 1), 0);
