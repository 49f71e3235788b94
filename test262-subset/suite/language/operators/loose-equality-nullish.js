/*---
description: Null and undefined equal only each other, and convert nothing
---*/
const hostile = { valueOf() { throw new Test262Error('converted'); } };
assert.compareArray([null == undefined, null == 0, undefined == NaN, '' == null, hostile == null], [true, false, false, false, false]);
assert.sameValue(null >= 0, true);
