/*---
description: Spreading a generator calls a replaced next
features: [generators]
---*/

function* numbers() {
  yield 1;
}
assert.compareArray([...numbers()], [1]);
Object.getPrototypeOf(numbers).prototype.next = () => ({ done: true });
assert.compareArray([...numbers()], []);
assert.compareArray(Array.from(numbers()), []);
