/*---
esid: sec-iterator.zip
description: The mode decides what an input of another length does
features: [joint-iteration]
---*/

const zip = (options) => Iterator.zip([[1, 2], ['a'], []], options).toArray().join(' ');
assert.sameValue(zip(), '');
assert.sameValue(zip({ mode: 'longest', padding: ['x', 'y'] }), '1,a, 2,y,');
assert.throws(TypeError, () => zip({ mode: 'strict' }));
assert.throws(TypeError, () => zip({ mode: Object('longest') }));
assert.compareArray(Iterator.zip([], { mode: 'longest' }).toArray(), []);
