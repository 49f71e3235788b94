/*---
esid: sec-iterator.prototype.take
description: Take closes its source at the step after the last, without reading further
features: [iterator-helpers]
---*/

const log = [];
const taken = Iterator.from({ next: () => ({ value: log.push('next') }), return: () => ({ value: log.push('return') }) }).take(1);
taken.next();
assert.compareArray(log, ['next']);
assert(taken.next().done);
assert.compareArray(log, ['next', 'return']);
