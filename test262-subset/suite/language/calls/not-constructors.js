/*---
description: Arrows, methods, generators and async functions cannot be constructed
features: [arrow-function, generators, async-functions]
---*/
for (const f of [() => {}, { m() {} }.m, function* () {}, async function () {}]) {
  assert.throws(TypeError, () => new f());
}
assert.sameValue('prototype' in { m() {} }.m, false);
