/*---
description: Resources go last first, each with its own receiver and arguments
features: [explicit-resource-management]
---*/

const seen = [];
const stack = new DisposableStack();
stack.use({ name: 'used', [Symbol.dispose]() { seen.push(this.name); } });
assert.sameValue(stack.adopt('adopted', (value) => seen.push(value)), 'adopted');
stack.defer((...list) => seen.push(list.length));
stack.dispose();
stack.dispose();
assert.compareArray(seen, [0, 'adopted', 'used']);
