/*---
description: A module can await in exports, loops and class heritage
features: [top-level-await]
flags: [module, async]
---*/
export const { a } = await { a: 1 };
let sum = a;
for await (const n of [2, 3]) sum += n;
export default class extends (await Array) {}
assert.sameValue(sum, 6);
$DONE();
