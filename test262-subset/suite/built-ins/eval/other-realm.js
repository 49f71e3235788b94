/*---
description: Another realm's eval runs in that realm
features: [cross-realm]
---*/
const other = $262.createRealm().global;
assert.sameValue(other.eval('this'), other);
assert.throws(other.SyntaxError, () => other.eval('('));
