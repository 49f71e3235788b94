/*---
description: Escapes and line continuations give the right code units
---*/
assert.sameValue('\u{00000041}\x42\u0043\q', 'ABCq');
assert.sameValue('\u{1F600}', '\ud83d\ude00');
assert.sameValue(eval('"a\\\r\nb"'), 'ab');
for (const source of ['"\\u{110000}"', '"\\x4"', '"\\u{}"', '"a\nb"']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
