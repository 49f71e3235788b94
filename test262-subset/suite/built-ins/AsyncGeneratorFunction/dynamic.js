/*---
description: The constructor compiles an async generator with a prototype of its own
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const AsyncGeneratorFunction = async function* () {}.constructor;
  const made = AsyncGeneratorFunction('yield await 3');
  assert.sameValue((await made().next()).value, 3);
  assert.sameValue(Object.getPrototypeOf(made.prototype), AsyncGeneratorFunction.prototype.prototype);
  assert.sameValue(String(made()), '[object AsyncGenerator]');
});
