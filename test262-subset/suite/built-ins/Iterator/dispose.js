/*---
esid: sec-iterator.prototype-%symbol.dispose%
description: Disposing calls return if there is one, and ignores its result
features: [explicit-resource-management]
---*/

const dispose = Iterator.prototype[Symbol.dispose];
let calls = 0;
assert.sameValue(dispose.call({ return: () => ++calls }), undefined);
assert.sameValue(calls, 1);
assert.sameValue(dispose.call({ return: null }), undefined);
