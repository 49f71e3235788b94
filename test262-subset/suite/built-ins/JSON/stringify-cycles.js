/*---
description: A cycle is an error, but meeting an object twice is not
---*/
const shared = {};
assert.sameValue(JSON.stringify([shared, shared]), '[{},{}]');
shared.list = [{ back: shared }];
assert.throws(TypeError, () => JSON.stringify(shared));
