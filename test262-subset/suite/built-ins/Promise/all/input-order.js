/*---
description: Values keep the order of the inputs, not of their settling
features: [Promise]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const late = Promise.resolve().then().then(() => 'late');
  assert.compareArray(await Promise.all([late, 'plain', Promise.resolve('early')]), ['late', 'plain', 'early']);
  assert.compareArray(await Promise.all(''), []);
});
