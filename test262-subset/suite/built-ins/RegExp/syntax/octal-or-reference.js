/*---
esid: sec-regular-expressions-patterns
description: A number is a reference only if the whole pattern has that many groups
---*/

assert.sameValue(/^\2(a)$/.test('\x02a'), true);
assert.sameValue(/^\2(a)(b)$/.test('ab'), true);
assert.sameValue(/^[(]\1$/.test('(\x01'), true);
assert.sameValue(/^\18\400\8$/.test('\x018 08'), true);
