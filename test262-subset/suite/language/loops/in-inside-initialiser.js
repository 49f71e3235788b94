/*---
description: The in operator is allowed in a for initialiser only within brackets
---*/
for (var a = ('x' in { x: 1 }), b = ['y' in {}], c = true ? 'z' in {} : 0; false; );
assert.compareArray([a, b[0], c], [true, false, false]);
for (const source of ['for (a in b;;);', 'for (let a = b in c;;);']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
