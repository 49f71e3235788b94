/*---
description: A built-in throws the error of its own realm
features: [cross-realm]
---*/

const other = $262.createRealm().global;
assert.throws(other.TypeError, () => other.Object.create(1));
assert.throws(TypeError, () => Object.create(1));
