/*---
esid: sec-string.fromcodepoint
description: Code points must be whole and in range, and may be surrogates
features: [String.fromCodePoint]
---*/

for (const bad of [-1, 0.5, 0x110000, 2 ** 32 + 65, NaN, undefined]) {
  assert.throws(RangeError, () => String.fromCodePoint(bad), String(bad));
}
assert.sameValue(String.fromCodePoint(-0, 0xd800, 0x10ffff), '\0\ud800\udbff\udfff');
