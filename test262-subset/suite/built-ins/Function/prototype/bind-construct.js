/*---
description: Constructing a bound function drops the receiver and swaps new.target only if it is itself
features: [new.target, Reflect.construct]
includes: [isConstructor.js]
---*/

function Target(a, b) {
  this.seen = [new.target, a, b];
}
const Bound = Target.bind({ ignored: true }, 1);
assert.compareArray(new Bound(2).seen, [Target, 1, 2]);
assert.sameValue(Reflect.construct(Bound, [], Array).seen[0], Array);
assert.sameValue(isConstructor((() => {}).bind()), false);
