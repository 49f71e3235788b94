/*---
description: Break, an outer continue, return and throw each close the iterator once
features: [for-of, Symbol.iterator]
---*/
let closed = 0;
const endless = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => (closed++, {}) }) };
for (const _ of endless) break;
outer: for (const _ of [1]) for (const _ of endless) continue outer;
(() => { for (const _ of endless) return; })();
assert.throws(TypeError, () => { for (const _ of endless) null.x; });
assert.sameValue(closed, 4);
