/*---
esid: sec-patterns-static-semantics-early-errors
description: Modifiers may not repeat, conflict, be empty or stand alone
features: [regexp-modifiers]
---*/

for (const source of ['(?ii:)', '(?i-i:)', '(?-:)', '(?g:)', '(?i)']) {
  assert.throws(SyntaxError, () => new RegExp(source), source);
}
assert.sameValue(/(?i-:a)/.test('A'), true);
