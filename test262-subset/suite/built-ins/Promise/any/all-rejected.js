/*---
description: The reasons are reported in input order, and no input at all is a rejection
features: [Promise.any, AggregateError]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const late = Promise.resolve().then(() => Promise.reject('late'));
  const error = await Promise.any([late, Promise.reject('early')]).catch((caught) => caught);
  assert.compareArray(error.errors, ['late', 'early']);
  await assert.throwsAsync(AggregateError, () => Promise.any([]));
});
