/*---
esid: sec-add-entries-from-iterable
description: An entry that is no object closes the iterator
features: [Map, generators]
---*/

let closed = false;
function* entries() { try { yield 'kv'; } finally { closed = true; } }
assert.throws(TypeError, () => new Map(entries()));
assert(closed);
