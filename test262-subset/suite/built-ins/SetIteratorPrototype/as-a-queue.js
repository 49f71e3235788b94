/*---
esid: sec-%setiteratorprototype%.next
description: A set that is emptied at the front and filled at the back yields each value once
features: [Set]
---*/

const queue = new Set([0, 1, 2]);
let expected = 0;
for (const value of queue) {
  assert.sameValue(value, expected++);
  queue.delete(value);
  if (value < 297) queue.add(value + 3);
}
assert.sameValue(expected, 300);
