/*---
esid: sec-array.prototype.reduce
description: An error belongs to the realm of the method, not of the array
features: [cross-realm]
---*/

const other = $262.createRealm().global;
assert.throws(other.TypeError, () => other.Array.prototype.reduce.call([], () => {}));
assert.throws(TypeError, () => [].reduce.call(new other.Array(), () => {}));
