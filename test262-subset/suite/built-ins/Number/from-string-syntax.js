/*---
description: A string is read by JavaScript's grammar and no other
---*/
for (const text of ['1d', '1f', '0x1p3', '-0x10', '1_0', 'infinity', '.', '1e', '٣', '1n']) {
  assert.sameValue(Number(text), NaN, text);
}
assert.sameValue(Number('\ufeff 0b101\u2028'), 5);
assert.sameValue(Number('-.0'), -0);
assert.sameValue(Number('010'), 10);
