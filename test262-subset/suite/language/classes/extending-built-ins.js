/*---
description: A subclass of an exotic built-in makes exotic instances
features: [class]
---*/
class Stack extends Array { get top() { return this[this.length - 1]; } }
const stack = new Stack();
stack[2] = 'c';
assert.compareArray([stack.length, stack.top, Array.isArray(stack)], [3, 'c', true]);
