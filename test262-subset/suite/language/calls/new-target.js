/*---
description: The value of new.target is per call, and arrows and eval share it
features: [new.target, Reflect.construct]
---*/
function probe() {
  return { direct: new.target, arrow: () => new.target, evaluated: eval('new.target') };
}
const made = Reflect.construct(probe, [], Array);
assert.sameValue(probe().direct, undefined);
assert.compareArray([made.direct, made.arrow(), made.evaluated], [Array, Array, Array]);
