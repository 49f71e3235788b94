/*---
description: The gap is at most ten characters, and empty containers stay on one line
---*/
assert.sameValue(JSON.stringify({ a: [1, []], b: {} }, null, 1), '{\n "a": [\n  1,\n  []\n ],\n "b": {}\n}');
assert.sameValue(JSON.stringify([1], null, 'abcdefghijkl'), '[\nabcdefghij1\n]');
assert.sameValue(JSON.stringify([1], null, new Number(99)), `[\n${' '.repeat(10)}1\n]`);
assert.sameValue(JSON.stringify([1], null, -1), '[1]');
