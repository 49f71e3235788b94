/*---
description: Even an empty pattern checks its value
features: [destructuring-binding]
---*/
assert.throws(TypeError, () => { const {} = null; });
assert.throws(TypeError, () => { const [] = {}; });
assert.throws(TypeError, ({}) => {});
const { length } = 'abc';
assert.sameValue(length, 3);
