/*---
description: A comparator that throws changes nothing, and one that detaches is no error
features: [TypedArray]
includes: [detachArrayBuffer.js]
---*/
const array = Int8Array.of(3, 2, 1);
assert.throws(TypeError, () => array.sort(null));
assert.throws(Test262Error, () => array.sort(() => assert(false)));
assert.compareArray(array, [3, 2, 1]);
assert.sameValue(array.sort(() => array.length && $DETACHBUFFER(array.buffer)), array);
