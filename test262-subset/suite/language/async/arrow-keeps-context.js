/*---
description: An async arrow still has this, arguments and super after an await
features: [async-functions, arrow-function, super]
flags: [async]
includes: [asyncHelpers.js]
---*/
const o = { __proto__: { x: 1 }, m() { return async () => (await null, [this, arguments[0], super.x]); } };
asyncTest(async () => {
  assert.compareArray(await o.m('given')(), [o, 'given', 1]);
});
