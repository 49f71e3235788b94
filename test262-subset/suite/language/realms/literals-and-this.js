/*---
description: A function makes literals from, and defaults this to, its own realm
features: [cross-realm]
---*/
const other = $262.createRealm();
const [self, list] = other.evalScript('(function () { return [this, []]; })')();
assert.sameValue(self, other.global);
assert.sameValue(Object.getPrototypeOf(list), other.global.Array.prototype);
