/*---
esid: sec-iterator.prototype.some
description: A search closes the source only when it stops early
features: [iterator-helpers]
---*/

let closed = 0;
const source = () => Object.assign([0, 1].values(), { return: () => ({ count: closed++ }) });
assert.compareArray([source().some(Boolean), source().every(Boolean), source().find(Boolean)], [true, false, 1]);
assert.sameValue(closed, 3);
assert.sameValue(source().find(() => false), undefined);
assert.sameValue(closed, 3);
assert.throws(TypeError, () => Object.assign(source(), { return: () => 1 }).some(Boolean));
