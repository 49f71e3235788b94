/*---
description: Following a subclass's promise constructs one more of that subclass
features: [Promise, Symbol.species]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let made = 0;
  class Counted extends Promise {
    constructor(executor) {
      super(executor);
      made++;
    }
  }
  assert.sameValue(await new Promise((resolve) => resolve(Counted.resolve(1))), 1);
  assert.sameValue(made, 2);
});
