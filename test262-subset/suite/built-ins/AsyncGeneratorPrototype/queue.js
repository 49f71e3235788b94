/*---
description: Requests made all at once are answered in order, past the end too
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const generator = (async function* () {
    yield yield 'first';
  })();
  const results = await Promise.allSettled([
    generator.next(), generator.next('sent'), generator.return('end'), generator.throw('late'), generator.next(),
  ]);
  assert.compareArray(results.map((result) => result.reason ?? result.value.value), ['first', 'sent', 'end', 'late', undefined]);
});
