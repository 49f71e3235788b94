/*---
esid: sec-%iteratorhelperprototype%.return
description: Return reaches the source once, even before the first step, and drops its argument
features: [iterator-helpers]
---*/

let closed = 0;
const helper = Iterator.from({ return: () => ({ value: closed++ }) }).drop(1).take(1);
assert.compareArray(Object.values(helper.return('dropped')), [undefined, true]);
helper.return();
assert.sameValue(closed, 1);
