/*---
description: The constructor's resolve is read once and called for each input
features: [Promise]
---*/

const { resolve } = Promise;
const seen = [];
Object.defineProperty(Promise, 'resolve', {
  get() {
    seen.push('read');
    return (value) => resolve.call(Promise, seen.push(value));
  },
});
Promise.all(['a', 'b']);
assert.compareArray(seen, ['read', 'a', 'b']);
