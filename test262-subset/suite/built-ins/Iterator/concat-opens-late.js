/*---
esid: sec-iterator.concat
description: Concat checks every argument at once but opens each only when it is reached
features: [iterator-sequencing]
---*/

let opened = false;
const second = { [Symbol.iterator]() { opened = true; return [2].values(); } };
const all = Iterator.concat([1], [], second);
delete second[Symbol.iterator];
assert.sameValue(all.next().value, 1);
assert(!opened);
assert.compareArray([...all], [2]);
assert.throws(TypeError, () => Iterator.concat([], 'text'));
assert.throws(TypeError, () => Iterator.concat({ next() {} }));
