/*---
description: A patched array iterator is obeyed
features: [TypedArray, Symbol.iterator]
---*/
const steps = [{ value: 7 }, { done: true }];
Object.getPrototypeOf([].values()).next = () => steps.shift();
assert.sameValue(new Uint8Array([1, 2, 3]).join(), '7');
