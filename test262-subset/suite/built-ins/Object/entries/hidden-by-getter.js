/*---
description: A key that a getter makes non-enumerable is left out
---*/

const object = {
  get a() {
    Object.defineProperty(this, 'b', { enumerable: false });
    return 1;
  },
  b: 2,
  c: 3,
};
assert.compareArray(Object.entries(object).flat(), ['a', 1, 'c', 3]);
