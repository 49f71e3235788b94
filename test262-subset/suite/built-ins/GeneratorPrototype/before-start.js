/*---
description: return and throw end an unstarted generator without entering its body
features: [generators]
---*/

function* body() {
  try {
    yield 1;
  } finally {
    throw new Test262Error('entered');
  }
}
assert.compareArray(Object.values(body().return(5)), [5, true]);
const generator = body();
assert.throws(RangeError, () => generator.throw(new RangeError()));
assert.sameValue(generator.next().done, true);
