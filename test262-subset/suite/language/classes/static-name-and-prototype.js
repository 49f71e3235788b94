/*---
description: A static member may replace name, but not prototype
features: [class, computed-property-names]
---*/
const C = class { static name() {} };
assert.sameValue(typeof C.name, 'function');
assert.throws(TypeError, () => class { static ['prototype']() {} });
