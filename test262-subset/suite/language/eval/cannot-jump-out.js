/*---
description: Eval code cannot return, break or yield for its caller
features: [generators]
flags: [onlyStrict]
---*/
function* run(source) {
  for (;;) eval(source);
}
for (const source of ['return', 'break', 'continue', 'yield 1']) {
  assert.throws(SyntaxError, () => run(source).next(), source);
}
