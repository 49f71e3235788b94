/*---
description: The value given to return is awaited where the generator can catch it
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const iterator = (async function* () { try { yield; } catch (thrown) { yield `caught ${thrown}`; } })();
  await iterator.next();
  assert.sameValue((await iterator.return(Promise.reject('it'))).value, 'caught it');
});
