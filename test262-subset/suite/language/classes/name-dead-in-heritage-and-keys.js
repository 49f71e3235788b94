/*---
description: A class cannot use its own name before it is defined
features: [class, computed-property-names]
---*/
assert.throws(ReferenceError, () => class C extends C {});
assert.throws(ReferenceError, () => class C { [C.name]() {} });
assert.sameValue(class C { static self = C; }.self.name, 'C');
