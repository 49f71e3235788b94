/*---
description: A request from inside the body waits its turn
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  let inner;
  const generator = (async function* () {
    inner = generator.next();
    yield 1;
    yield 2;
  })();
  assert.sameValue((await generator.next()).value, 1);
  assert.sameValue((await inner).value, 2);
});
