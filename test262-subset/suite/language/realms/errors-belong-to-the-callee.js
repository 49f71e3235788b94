/*---
description: An error comes from the realm of the function that raises it
features: [cross-realm, class]
---*/
const other = $262.createRealm();
assert.throws(other.global.TypeError, other.evalScript('() => null.x'));
const Class = other.evalScript('(class {})');
assert.throws(other.global.TypeError, () => Class());
assert.throws(TypeError, () => null.x);
