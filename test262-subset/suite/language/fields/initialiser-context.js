/*---
description: An initialiser has this, no new.target, and none of the constructor's variables
features: [class-fields-public, new.target]
---*/
const x = 'outer';
class C {
  seen = [this, new.target, x];
  constructor(x) {}
}
const made = new C('parameter');
assert.compareArray(made.seen, [made, undefined, 'outer']);
