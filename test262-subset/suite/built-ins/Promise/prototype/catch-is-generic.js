/*---
description: catch calls whatever then its receiver has
features: [Promise]
---*/

const handler = () => {};
assert.compareArray(Promise.prototype.catch.call({ then: (...list) => list }, handler), [undefined, handler]);
assert.throws(TypeError, () => Promise.prototype.then.call({}));
