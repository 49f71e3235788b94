/*---
esid: sec-iterator.prototype.map
description: A callback's error closes the source and finishes the helper
features: [iterator-helpers]
---*/

let closed = 0;
const source = Iterator.from({ next: () => ({}), return: () => ({ count: closed++ }) });
const mapped = source.map(() => { throw new Test262Error(); });
assert.throws(Test262Error, () => mapped.next());
assert(mapped.next().done);
mapped.return();
assert.sameValue(closed, 1);
