/*---
esid: sec-array.from
description: A failure to map or to store closes the iterator
features: [generators]
---*/

let closed = 0;
function* values() { try { yield 1; } finally { closed++; } }
assert.throws(Test262Error, () => Array.from(values(), () => { throw new Test262Error(); }));
assert.throws(TypeError, () => Array.from.call(function () { return Object.freeze({}); }, values()));
assert.sameValue(closed, 2);
