/*---
esid: sec-compilecharacterclass
description: An empty class matches nothing, and its negation anything
---*/

assert.sameValue(/[]/.test(']'), false);
assert.sameValue(/a[]*b/.test('ab'), true);
assert.sameValue(/^[^]$/.test('\n'), true);
