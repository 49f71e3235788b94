/*---
description: A loop waits for its iterator to close
features: [async-iteration]
flags: [async]
includes: [asyncHelpers.js]
---*/
asyncTest(async () => {
  let closed = false;
  async function* source() {
    try { yield; } finally { await null; await null; closed = true; }
  }
  for await (const _ of source()) break;
  assert(closed);
});
