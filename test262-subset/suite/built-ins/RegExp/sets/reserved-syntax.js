/*---
esid: sec-patterns
description: The v flag reserves punctuation and forbids mixing operators
features: [regexp-v-flag]
---*/

for (const source of ['[(]', '[a-]', '[|]', '[..]', '[a&&&b]', '[ab--c]', '[a-c&&b]', '[a&&b--c]']) {
  assert.throws(SyntaxError, () => new RegExp(source, 'v'), source);
}
assert.sameValue(/^[\&&\-\~]+$/v.test('&-~'), true);
