/*---
description: A rejected operand of return is thrown at the yield
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const generator = (async function* () {
    try {
      yield;
    } catch (reason) {
      yield 'caught ' + reason;
    }
  })();
  await generator.next();
  assert.compareArray(Object.values(await generator.return(Promise.reject('no'))), ['caught no', false]);
});
