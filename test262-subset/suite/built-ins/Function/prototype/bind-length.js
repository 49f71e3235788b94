/*---
description: A bound function's length comes from an own numeric length of its target
---*/

const lengthAfterBinding = (value) => Object.defineProperty(() => {}, 'length', { value }).bind(null, 1).length;
assert.compareArray([3, 0, 3.9, Infinity, -Infinity, NaN, '3', 2 ** 40].map(lengthAfterBinding), [2, 0, 2, Infinity, 0, 0, 0, 2 ** 40 - 1]);
