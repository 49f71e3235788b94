/*---
description: The prototype is fetched before allocation can fail
features: [ArrayBuffer, Reflect.construct, Proxy]
---*/
const target = new Proxy(ArrayBuffer, {
  get() {
    throw new Test262Error();
  },
});
assert.throws(Test262Error, () => Reflect.construct(ArrayBuffer, [2 ** 52], target));
assert.throws(RangeError, () => Reflect.construct(ArrayBuffer, [-1], target));
