/*---
esid: sec-iterator.prototype.flatmap
description: Return closes the inner iterator and then the outer, and the first error wins
features: [iterator-helpers]
---*/

const log = [];
const source = (error) => Iterator.from({ next: () => ({}), return() { log.push(error); throw new error(); } });
const flat = source(RangeError).flatMap(() => source(Test262Error));
flat.next();
assert.throws(Test262Error, () => flat.return());
assert.compareArray(log, [Test262Error, RangeError]);
