/*---
description: A constant may be redefined only with the same value, which tells the zeros apart
---*/

const object = Object.defineProperties({}, { nan: { value: NaN }, zero: { value: 0 } });
Object.defineProperty(object, 'nan', { value: 0 / 0 });
assert.throws(TypeError, () => Object.defineProperty(object, 'zero', { value: -0 }));
