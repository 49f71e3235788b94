/*---
description: A strict directive applies to the name, parameters and earlier directives
flags: [noStrict]
---*/
for (const source of [
  'function eval() { "use strict"; }',
  'function f(static) { "use strict"; }',
  '"\\07"; "use strict";',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
assert.sameValue((function () { 'use\x20strict'; return this; })(), globalThis);
assert.sameValue((function () { ('use strict'); return this; })(), globalThis);
