/*---
description: Object.assign throws at a read-only target property and keeps what it had copied
---*/

const target = Object.defineProperty({}, 'b', { value: 0 });
assert.throws(TypeError, () => Object.assign(target, { a: 1, b: 2, c: 3 }));
assert.sameValue(target.a, 1);
assert.sameValue('c' in target, false);
