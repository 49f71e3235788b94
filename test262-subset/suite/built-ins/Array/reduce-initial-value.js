/*---
esid: sec-array.prototype.reduce
description: An undefined initial value counts, and holes do not
---*/

const pair = (total, value, index) => `(${total} ${value}@${index})`;
assert.sameValue([, 'a', , 'b'].reduce(pair), '(a b@3)');
assert.sameValue(['a'].reduce(pair, undefined), '(undefined a@0)');
assert.sameValue(['a', , 'b', ,].reduceRight(pair), '(b a@0)');
assert.throws(TypeError, () => [, ,].reduce(pair));
