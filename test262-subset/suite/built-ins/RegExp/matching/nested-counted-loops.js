/*---
esid: sec-runtime-semantics-repeatmatcher-abstract-operation
description: An inner loop's count is restored when the outer loop backtracks
---*/

const rows = /^(?:(?:ab){1,2}c?){2}$/;
assert.sameValue(rows.test('abab'), true);
assert.sameValue(rows.test('ababcabab'), true);
assert.sameValue(rows.test('ab'), false);
assert.sameValue(rows.test('ababababab'), false);
