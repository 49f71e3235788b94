/*---
description: Jumps need a suitable target in the same function
---*/
for (const source of [
  'break;',
  'a: { continue a; }',
  'a: a: ;',
  'a: for (;;) () => { break a; };',
  'switch (0) { default: continue; }',
  'for (;;) class C { static { break; } }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
