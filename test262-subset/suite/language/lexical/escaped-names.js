/*---
description: An escape spells the same name, but never a keyword
---*/
const \u{61}b = 1;
assert.sameValue(a\u0062, 1);
assert.sameValue({ \u0069f: 2 }.if, 2);
for (const source of [
  'v\\u0061r a',
  'var \\u0069f',
  'var \\u0031a',
  '({ g\\u0065t x() {} })',
  'var \\ud835\\udc00',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
