/*---
esid: sec-iterator.prototype.reduce
description: The index counts the value that stood in for a missing initial one
features: [iterator-helpers]
---*/

const pair = (total, value, index) => `${total} ${value}${index}`;
assert.sameValue(['a', 'b'].values().reduce(pair), 'a b1');
assert.sameValue(['a'].values().reduce(pair, undefined), 'undefined a0');
assert.throws(TypeError, () => [].values().reduce(pair));
