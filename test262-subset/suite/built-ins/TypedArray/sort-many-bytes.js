/*---
description: Long byte arrays sort by value, signed or not, inside their own window
features: [Int8Array, Uint8Array]
---*/
for (const Type of [Int8Array, Uint8Array]) {
  const whole = Type.from({ length: 1000 }, (_, i) => i * i + 77);
  const expected = [whole[0], ...[...whole].slice(1, -1).sort((a, b) => a - b), whole[999]];
  whole.subarray(1, -1).sort();
  assert.compareArray(whole, expected);
}
