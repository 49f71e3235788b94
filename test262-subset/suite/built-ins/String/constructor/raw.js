/*---
esid: sec-string.raw
description: Substitutions go only between literals, and missing ones are empty
---*/

assert.sameValue(String.raw({ raw: 'abc' }, 1), 'a1bc');
assert.sameValue(String.raw({ raw: ['a'] }, Symbol('never converted')), 'a');
assert.sameValue(String.raw({ raw: { length: -1 } }), '');
assert.throws(TypeError, () => String.raw({}));
