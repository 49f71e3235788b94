/*---
description: Assigning through super defines the property on this
features: [super]
---*/
const parent = { x: 1 };
const o = { __proto__: parent, bump() { return ++super.x; } };
assert.sameValue(o.bump(), 2);
assert.sameValue(o.bump(), 2);
assert.compareArray([parent.x, o.x], [1, 2]);
