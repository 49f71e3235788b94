/*---
description: Defining a field on a frozen instance throws
features: [class-fields-public]
---*/
class Base { constructor() { Object.freeze(this); } }
assert.throws(TypeError, () => new (class extends Base { x = 1; })());
