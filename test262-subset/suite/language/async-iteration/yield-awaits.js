/*---
description: Yield awaits its operand, and a rejection is thrown inside
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  async function* g() {
    try { yield Promise.reject('no'); } catch (thrown) { yield Promise.resolve(`${thrown}!`); }
  }
  assert.sameValue((await g().next()).value, 'no!');
});
