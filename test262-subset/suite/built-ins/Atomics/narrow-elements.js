/*---
description: An overflow in a narrow element does not touch its neighbours
features: [Atomics, SharedArrayBuffer]
---*/
for (const Type of [Int8Array, Uint8Array, Int16Array, Uint16Array]) {
  const array = new Type(new SharedArrayBuffer(3 * Type.BYTES_PER_ELEMENT));
  Atomics.sub(array, 1, 1);
  assert.compareArray(array, new Type([0, -1, 0]));
  assert.sameValue(Atomics.add(array, 1, 1), new Type([-1])[0]);
  assert.compareArray(array, [0, 0, 0]);
}
