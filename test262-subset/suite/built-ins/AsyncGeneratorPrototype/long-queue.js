/*---
description: A long queue drains without deep recursion
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const generator = (async function* () { await 0; })();
  let last;
  for (let i = 0; i < 30000; i++) last = generator.next();
  assert.sameValue((await last).done, true);
});
