/*---
esid: sec-runtime-semantics-repeatmatcher-abstract-operation
description: An optional round that matches nothing fails, but a required one counts
includes: [compareArray.js]
---*/

assert.compareArray(/(x*)*/.exec('y'), ['', undefined]);
assert.compareArray(/(x*)+/.exec('y'), ['', '']);
assert.compareArray(/(x*)?/.exec('y'), ['', undefined]);
assert.sameValue(/(?:|x)*/.exec('xx')[0], 'xx');
