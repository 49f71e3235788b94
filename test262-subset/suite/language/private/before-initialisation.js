/*---
description: A later field is absent while an earlier one is initialised, but methods are there
features: [class-fields-private, class-methods-private]
---*/
assert.throws(TypeError, () => new (class { a = (this.#b = 1); #b; })());
assert.sameValue(new (class { a = this.#m(); #m() { return 1; } })().a, 1);
