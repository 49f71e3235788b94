/*---
description: Callbacks go on to the original length, with undefined
features: [TypedArray, array-find-from-last]
includes: [detachArrayBuffer.js]
---*/
for (const method of ['forEach', 'map', 'some', 'findLastIndex']) {
  const array = Int8Array.of(1, 1);
  const seen = [];
  array[method]((value) => {
    if (seen.push(value) === 1) $DETACHBUFFER(array.buffer);
  });
  assert.compareArray(seen, [1, undefined], method);
}
