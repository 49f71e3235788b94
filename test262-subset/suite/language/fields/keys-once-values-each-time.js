/*---
description: Computed keys are evaluated with the class, before any static value
features: [class-fields-public, class-static-fields-public, computed-property-names]
---*/
let n = 0;
class C { [n++] = n++; static [n++] = n++; }
assert.sameValue(C[1], 2);
assert.compareArray([new C()[0], new C()[0]], [3, 4]);
