/*---
description: Sloppy code has octal literals and escapes
flags: [noStrict]
---*/
assert.compareArray([017, 019, 08.5], [15, 19, 8.5]);
assert.sameValue('\101\400\8', 'A 08');
for (const source of ['"use strict"; 08', '"use strict"; "\\8"']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
