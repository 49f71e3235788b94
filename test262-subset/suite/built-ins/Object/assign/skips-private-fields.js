/*---
description: Private fields are not properties, so Object.assign leaves them behind
features: [class-fields-private]
---*/

class Secretive {
  #hidden = 1;
  shown = 2;
  static holds(object) {
    return #hidden in object;
  }
}
const copy = Object.assign({}, new Secretive());
assert.compareArray(Reflect.ownKeys(copy), ['shown']);
assert.sameValue(Secretive.holds(copy), false);
