/*---
description: A constructor getter that throws makes await throw without suspending
features: [async-functions]
---*/

const promise = Object.defineProperty(Promise.resolve(), 'constructor', { get() { throw new RangeError(); } });
let caught;
(async () => {
  try {
    await promise;
  } catch (error) {
    caught = error;
  }
})();
assert.sameValue(caught instanceof RangeError, true);
