/*---
description: A bad escape is undefined for a tag and an error otherwise
features: [template]
---*/
const strings = ((s) => s)`\u{${0}\01${0}\n`;
assert.compareArray(strings, [undefined, undefined, '\n']);
assert.compareArray(strings.raw, ['\\u{', '\\01', '\\n']);
for (const source of ['`\\01`', '`\\xz`']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
