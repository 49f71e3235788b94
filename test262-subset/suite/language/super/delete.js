/*---
description: Deleting through super is a ReferenceError
features: [super]
---*/
assert.throws(ReferenceError, () => ({ m() { delete super.x; } }).m());
assert.throws(TypeError, () => ({ __proto__: null, m() { return super.x; } }).m());
