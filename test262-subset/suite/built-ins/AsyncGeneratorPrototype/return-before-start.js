/*---
description: return awaits its operand even if the body never ran, and holds back later requests
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const generator = (async function* () { throw new Test262Error('entered'); })();
  const operand = Promise.withResolvers();
  const seen = [];
  const answers = [generator.return(operand.promise), generator.next()].map((answer) => answer.then(({ value }) => seen.push(value)));
  await Promise.resolve().then().then();
  assert.compareArray(seen, []);
  operand.resolve('awaited');
  await Promise.all(answers);
  assert.compareArray(seen, ['awaited', undefined]);
});
