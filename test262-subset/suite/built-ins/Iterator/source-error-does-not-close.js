/*---
esid: sec-iterator.prototype.filter
description: A source that throws by itself is not closed
features: [iterator-helpers]
---*/

let closed = false;
const source = Iterator.from({ next: () => ({ get value() { throw new Test262Error(); } }), return() { closed = true; } });
assert.throws(Test262Error, () => source.filter(Boolean).next());
assert.throws(Test262Error, () => source.toArray());
assert(!closed);
