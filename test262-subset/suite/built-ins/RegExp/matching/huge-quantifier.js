/*---
esid: sec-patterns
description: Bounds beyond 32 bits neither wrap nor get unrolled
---*/

assert.sameValue(/x{4294967297}/.test('x'), false);
assert.sameValue(/^x{1,4294967297}$/.test('xxx'), true);
assert.sameValue(/(?:xy){1073741824}z/.test('xyz'), false);
