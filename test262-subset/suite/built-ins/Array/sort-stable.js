/*---
esid: sec-array.prototype.sort
description: Equal elements keep their order at every size, in descending input too
features: [stable-array-sort]
---*/

for (const size of [5, 33, 700]) {
  for (const keyOf of [(i) => (i * 7) % 5, (i) => -Math.floor(i / 2)]) {
    const sorted = Array.from({ length: size }, (_, i) => i).sort((a, b) => keyOf(a) - keyOf(b));
    for (let i = 1; i < size; i++) {
      assert((keyOf(sorted[i]) - keyOf(sorted[i - 1]) || sorted[i] - sorted[i - 1]) > 0, `${i} of ${size}`);
    }
  }
}
