/*---
description: Calls made while the generator is busy are answered in order
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  const iterator = (async function* () { yield (await 1) + (yield 'first'); })();
  const results = await Promise.all([iterator.next(), iterator.next(2), iterator.return('end'), iterator.next()]);
  assert.compareArray(results.flatMap(Object.values), ['first', false, 3, false, 'end', true, undefined, true]);
});
