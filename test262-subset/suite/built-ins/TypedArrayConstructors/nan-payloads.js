/*---
description: A NaN with any payload is an ordinary NaN elsewhere
features: [Float64Array, BigInt]
---*/
for (const bits of [0x7ff800000bada000n, 0xfff7fffffff7ffffn, 0xffffffffffffffffn]) {
  const list = [0.5];
  list[0] = new Float64Array(BigUint64Array.of(bits).buffer)[0];
  assert(0 in list);
  assert.sameValue(list[0], NaN);
}
