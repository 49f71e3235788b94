/*---
description: Each evaluation of a class makes new private names
features: [class-fields-private]
---*/
const make = () => class { #x = 1; static read(o) { return o.#x; } };
const [A, B] = [make(), make()];
assert.sameValue(A.read(new A()), 1);
assert.throws(TypeError, () => A.read(new B()));
