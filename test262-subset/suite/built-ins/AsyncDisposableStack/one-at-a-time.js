/*---
description: Each disposal finishes before the next begins
features: [explicit-resource-management]
flags: [async]
includes: [asyncHelpers.js]
---*/

asyncTest(async () => {
  const seen = [];
  const stack = new AsyncDisposableStack();
  for (const name of ['b', 'a']) {
    stack.defer(async () => {
      seen.push('start ' + name);
      await 0;
      seen.push('end ' + name);
    });
  }
  assert.sameValue(await stack.disposeAsync(), undefined);
  assert.compareArray(seen, ['start a', 'end a', 'start b', 'end b']);
});
