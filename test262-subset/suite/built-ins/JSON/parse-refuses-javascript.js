/*---
description: JSON's grammar is narrower than JavaScript's
---*/
const texts = ['', '[1,]', '{"a":1,}', '{a:1}', "'a'", '01', '+1', '.5', '1.', '1e', '-', '0x1', 'NaN', '[1 2]', '1 1'];
for (const text of [...texts, '"\\x41"', '"\\u41"', '"\t"', '"a', '\u00a01', '\v1', 'tru', '[1}', '{"a"}']) {
  assert.throws(SyntaxError, () => JSON.parse(text), text);
}
