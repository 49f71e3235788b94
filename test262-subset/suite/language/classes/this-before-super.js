/*---
description: A derived constructor has no this until super returns
features: [class, super]
---*/
class Early extends Object { constructor() { super(this); } }
class Never extends Object { constructor() {} }
class Arrow extends Object {
  constructor() {
    const self = () => this;
    assert.throws(ReferenceError, self);
    assert.sameValue((() => super())(), self());
  }
}
assert.throws(ReferenceError, () => new Early());
assert.throws(ReferenceError, () => new Never());
assert(new Arrow() instanceof Arrow);
