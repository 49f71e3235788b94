/*---
esid: sec-iterator.zip
description: Strict mode notices a longer input after the first has ended
features: [joint-iteration]
---*/

const strict = (...inputs) => Iterator.zip(inputs, { mode: 'strict' }).toArray();
assert.sameValue(strict([1], [2]).join(), '1,2');
assert.throws(TypeError, () => strict([1], [2], [3, 4]));
