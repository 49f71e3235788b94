/*---
esid: sec-compiletocharset
description: Set operators apply to strings, and a string of one character is a character
features: [regexp-v-flag]
---*/

assert.sameValue(/^[\q{ab|cd}--\q{ab}]$/v.test('ab'), false);
assert.sameValue(/^[\q{ab|c}&&[a-z]]$/v.test('c'), true);
assert.sameValue(/^[\q{ab|c}&&[a-z]]$/v.test('ab'), false);
