/*---
description: A second super call runs the parent, then throws before the fields
features: [class, super, class-fields-public]
---*/
let [parents, fields] = [0, 0];
class Base { constructor() { parents++; } }
class Twice extends Base {
  field = fields++;
  constructor() { super(); super(); }
}
assert.throws(ReferenceError, () => new Twice());
assert.compareArray([parents, fields], [2, 1]);
