/*---
description: The word async starts an arrow only on the same line
features: [async-functions, arrow-function]
---*/
const async = (...values) => values.length;
assert.sameValue(async(1, 2), 2);
assert.sameValue((async => async)(3), 3);
assert((async async => async)() instanceof Promise);
for (const source of ['async\n(a) => a', 'async (await) => 1', 'async (a = await 1) => 1']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
