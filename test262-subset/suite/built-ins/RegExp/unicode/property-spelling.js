/*---
esid: sec-patterns-static-semantics-early-errors
description: Property names are exact, and only listed properties exist
features: [regexp-unicode-property-escapes]
---*/

for (const name of ['lu', 'Greek', 'sc=greek', 'Alpha=Y', 'gc', 'Block=Arrows', 'sc=Hans', ' L']) {
  assert.throws(SyntaxError, () => new RegExp(`\\p{${name}}`, 'u'), name);
}
assert.sameValue(/^\p{punct}\p{LC}\p{space}\p{Any}\P{Assigned}$/u.test('!a \ud800\uffff'), true);
